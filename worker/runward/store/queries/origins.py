"""The values in the arguments of writes, with their origins."""

import json
from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select

from runward.contract import ArgumentOrigin
from runward.store.db.columns import decoded
from runward.store.db.database import AnyRow
from runward.store.db.tables import arguments


def origins_of(connection: Connection, run_ids: Collection[str]) -> dict[tuple[str, int], list[ArgumentOrigin]]:
    """Masked, by the run's id and the step's `seq`."""
    found = defaultdict(list)
    query = select(arguments).where(arguments.c.run_id.in_(run_ids)).order_by(arguments.c.number)
    for row in connection.execute(query) if run_ids else ():
        value = decoded(row.value, row.value_is_text)
        found[row.run_id, row.seq].append(ArgumentOrigin.model_validate(row._asdict() | {"value": value}))
    return found


def exact_origins(step: AnyRow) -> list[ArgumentOrigin]:
    """Not masked, so only for whoever is about to vouch for the call."""
    call = {"run_id": step.run_id, "seq": step.seq}
    return [
        ArgumentOrigin.model_validate(origin | call | {"number": number})
        for number, origin in enumerate(json.loads(step.step_detail).get("origins", ()), 1)
    ]
