"""What a schedule asks for at one tick."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from runward.batches.enqueue import require_batch_api
from runward.batches.plan import read_plan
from runward.batches.records import InputFile
from runward.batches.results import require_out
from runward.batches.template import Template
from runward.client.service import RunService
from runward.client.validation import require_prices
from runward.errors import RunwardError, SettingsError
from runward.settings.project import Project
from runward.settings.schedules import Schedule
from runward.store.db.columns import now

# Leaves room for the tick's time in a key or a batch's name.
MAX_NAME_CHARS = 150


def task_at(schedule: Schedule, tick: datetime) -> dict[str, Any]:
    return {
        "agent": schedule.agent,
        "input": _dated(schedule.input, schedule.calendar(tick)),
        "tenant": schedule.tenant,
        "user": schedule.user,
        "budget": {"usd": schedule.usd, "tokens": schedule.tokens},
    }


def tick_files(project: Project, schedule: Schedule, tick: datetime) -> tuple[InputFile, Path | None]:
    """What to read, and where to write."""
    calendar = schedule.calendar(tick)
    file = project.root / _dated(schedule.file, calendar)
    out = project.root / _dated(schedule.out, calendar) if schedule.out else None
    if out:
        require_out(out, file)
    template = Template(schedule.template, calendar, schedule.file_column)
    return InputFile(file, template, schedule.sheet, schedule.encoding), out


def schedule_problems(service: RunService) -> Iterator[str]:
    """What would keep a schedule from firing now. It needs neither the database nor the broker."""
    for name, schedule in service.project.settings.schedules.items():
        try:
            check_schedule(service, name, schedule)
        except RunwardError as error:
            yield f"schedules.{name} in runward.yaml: {error}"


def check_schedule(service: RunService, name: str, schedule: Schedule) -> None:
    if len(name) > MAX_NAME_CHARS:
        raise SettingsError(f"Its name is longer than {MAX_NAME_CHARS} characters. Shorten it.")
    if schedule.file is None:
        service.validate(task_at(schedule, now()))
        return
    _, agent = service.validate({"agent": schedule.agent, "tenant": schedule.tenant, "input": "-"})
    if schedule.usd is not None:
        require_prices(service.project, agent)
    if schedule.provider_batch:
        require_batch_api(service.project, agent)
    source, _ = tick_files(service.project, schedule, now())
    if _dated(schedule.file, schedule.calendar(now())) == schedule.file:  # a dated file need not be there yet
        with read_plan(service, source, schedule.agent, schedule.tenant):
            pass


def _dated(value: Any, calendar: Mapping[str, str]) -> Any:
    """Other braces stay as they are, since an input may well hold JSON or code."""
    if isinstance(value, dict):
        return {name: _dated(part, calendar) for name, part in value.items()}
    if isinstance(value, list):
        return [_dated(part, calendar) for part in value]
    if isinstance(value, str):
        for name, text in calendar.items():
            value = value.replace(f"{{{name}}}", text)
    return value
