"""What the first release had counted against caps and rate limits still counts."""

import time
from contextlib import closing, nullcontext
from decimal import Decimal

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import text

from runward.store.db import schema
from runward.store.db.database import Database
from runward.store.limits.ledgers import Limit, lock
from support import services

CAP, RATE = Limit('["batch","acme","rows"]'), Limit('["model","défaut"]')
STORED = [
    "INSERT INTO runward_ledgers VALUES (:cap, 900, 2000000000000), (:cap || ' refused', 100, 0)",
    "INSERT INTO runward_reservations VALUES ('run', 3, :cap, 400, 0)",  # which the 900 include
    "INSERT INTO runward_model_turns VALUES ('new', 'défaut', 'run', 1, 400, :now, true)",
    "INSERT INTO runward_model_turns VALUES ('old', 'défaut', 'run', 1, 500, :now - 100, false)",
]


@pytest.mark.parametrize("server", [nullcontext, services.postgresql_database], ids=["sqlite", "postgresql"])
def test_spending_open_reservations_and_the_last_minute_are_kept(server, tmp_path):
    with server() as url, closing(Database(url or f"sqlite:///{tmp_path}/runward.db")) as database:
        with database.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(schema.MIGRATIONS))
            command.upgrade(config, "0001")
            for statement in STORED:
                connection.execute(text(statement), {"cap": CAP.scope, "now": time.time()})

        schema.migrate(database)

        locked = database.write(lambda connection: lock(connection, [CAP, RATE]))
    cap, rate = locked[CAP], locked[RATE]
    assert (cap.used, cap.in_flight, cap.stored.refused_tokens) == ((900, Decimal(2)), 0, 100)
    assert (rate.used.tokens, rate.requests, rate.in_flight) == (400, 1, 0)
