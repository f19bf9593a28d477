"""Read-only queries about stored runs."""
