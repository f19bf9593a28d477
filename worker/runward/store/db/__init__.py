"""Connections, tables, views and the schema's version."""

import lazy_loader

# psycopg and Alembic are slow to import, and most commands need at most one of them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
