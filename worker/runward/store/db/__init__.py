"""Connections, tables, views and the schema's version."""
