"""The tools that come with Runward."""
