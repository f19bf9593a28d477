"""The filters that the overview and the list of runs share, so that a figure and the list behind it agree."""

from sqlalchemy import ColumnElement

from runward.client.service import RunService
from runward.errors import InvalidArgumentError
from runward.problems import validated
from runward.store.db.tables import runs
from runward.store.queries import run_pages
from runward.store.queries.lookups import RunFilter
from runward.text import storable

MAX_WORDS, MAX_SEARCH_CHARS = 10, 200
# Each with its label. An empty field stands for any tenant or user, so it cannot ask for runs that have none.
SWITCHES = {
    "no_tenant": ("Only without a tenant", runs.c.tenant == ""),
    "no_user": ("Only without a user", runs.c.user_id.is_(None)),
    "no_evals": ("Leave out evaluations and other rehearsals", run_pages.NOT_REHEARSED),
    "no_retried": ("Leave out runs that were retried", run_pages.NOT_RETRIED),
}
FIELDS = (*RunFilter.model_fields, "sent_to", "reason", *SWITCHES)


def words_in(search: str) -> list[str]:
    words: list[str] = storable(search).split()
    if len(words) > MAX_WORDS or len(search.strip()) > MAX_SEARCH_CHARS:
        raise InvalidArgumentError(
            f"A search is up to {MAX_WORDS} words and {MAX_SEARCH_CHARS} characters. Shorten it."
        )
    return words


def conditions_for(service: RunService, chosen: dict[str, str]) -> list[ColumnElement[bool]]:
    """`agent` takes in the runs that were routed to it. `sent_to` is the agent that a task names."""
    given = storable({name: value for name, value in chosen.items() if value})
    fields = {name: value for name, value in given.items() if name in RunFilter.model_fields}
    for name in fields.keys() & {"since", "until"}:  # a browser's field for a time has no zone
        fields[name] = fields[name].removesuffix("Z") + "Z"
    wanted = validated(RunFilter, fields, InvalidArgumentError)
    return [
        *service.conditions(wanted.model_copy(update={"agent": given.get("sent_to")})),
        *([service.database.read(run_pages.handled_by, wanted.agent)] if wanted.agent else []),
        *([runs.c.reason == given["reason"]] if "reason" in given else []),
        *run_pages.ids_between(wanted.since, wanted.until),
        *(condition for name, (_, condition) in SWITCHES.items() if name in given),
    ]
