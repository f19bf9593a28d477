"""Rules about what text may leave: masks, leaks, links and schemas."""
