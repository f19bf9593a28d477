"""Alembic's entry point. `runward.store.db.schema` supplies the connection and its transaction."""

from alembic import context

from runward.store.db.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
