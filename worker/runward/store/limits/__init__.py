"""Caps and rate limits that hold across all workers."""
