"""Checks that a cited source supports its claim."""
