"""Runs tasks with writes on real workers while it breaks them and all that they depend on. See docs/guarantees.md."""
