"""Runs the migrations, and makes the views anew."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, text

from runward.store.db.views import VIEWS

_ONE_AT_A_TIME = threading.Lock()  # Alembic keeps its context in a global


def to_newest(connection: Connection, migrations: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    with _ONE_AT_A_TIME:
        command.upgrade(config, "head")
    for name, query in VIEWS.items():
        if connection.dialect.name == "sqlite":
            connection.execute(text(f"DROP VIEW IF EXISTS {name}"))
            connection.execute(text(f"CREATE VIEW {name} AS {query}"))
        else:  # replacing keeps the grants on a view, and the views that analysts have built on it
            connection.execute(text(f"CREATE OR REPLACE VIEW {name} AS {query}"))
