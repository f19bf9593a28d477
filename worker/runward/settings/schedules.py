"""One entry under `schedules` in runward.yaml."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError
from pydantic import JsonValue, NonNegativeInt, field_validator, model_validator

from runward.contract import Name
from runward_policies.calls.budget import Usd
from runward_policies.verdict import Rules

_SHORTHANDS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_ONLY_WITH_A_FILE = ("template", "file_column", "out", "sheet", "encoding", "provider_batch")


class Schedule(Rules):
    cron: str
    timezone: str = "UTC"
    agent: Name
    tenant: Name | None = None
    usd: Usd | None = None
    tokens: NonNegativeInt | None = None
    missed: Literal["latest", "all", "skip"] = "latest"
    overlap: Literal["skip", "wait", "allow"] = "skip"

    input: JsonValue = None
    user: Name | None = None

    file: str | None = None
    template: str | None = None
    file_column: str | None = None
    out: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    provider_batch: bool | None = None

    def ticks_after(self, moment: datetime) -> Iterator[datetime]:
        """In UTC, because two local times of one zone compare by their wall clocks."""
        # cronsim follows cron's daylight-saving rules only for five fields, so seconds are added afterwards.
        minutes = " ".join(self.cron.split()[-5:])
        seconds = sorted(CronSim(self.cron, moment).seconds)
        for minute in CronSim(minutes, (moment - timedelta(minutes=1)).astimezone(ZoneInfo(self.timezone))):
            ticks = (minute.astimezone(UTC) + timedelta(seconds=second) for second in seconds)
            yield from (tick for tick in ticks if tick > moment)

    def calendar(self, tick: datetime) -> dict[str, str]:
        """What the placeholders in `input`, `file`, `template` and `out` stand for."""
        local = tick.astimezone(ZoneInfo(self.timezone))
        return {"date": str(local.date()), "yesterday": str(local.date() - timedelta(days=1)), "time": f"{local:%H:%M}"}

    @field_validator("cron")
    @classmethod
    def _valid_cron(cls, text: str) -> str:
        cron = _SHORTHANDS.get(text.strip().lower(), text)
        try:
            CronSim(cron, datetime.now(UTC))
        except CronSimError as error:
            raise ValueError(
                f'{str(error).lower()}; give minute, hour, day, month and weekday, as in "0 2 * * *"'
            ) from None
        return cron

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            zones = {zone.lower(): zone for zone in available_timezones()}
        if zone := zones.get(name.strip().lower().replace(" ", "_")):
            return zone
        raise ValueError("is not a known time zone; give an IANA name, such as Europe/Berlin")

    @model_validator(mode="after")
    def _a_task_or_a_file(self) -> Self:
        if (self.input is None) == (self.file is None):
            raise ValueError("give either `input`, for one task, or `file`, for a batch")
        if self.file is None and (given := [name for name in _ONLY_WITH_A_FILE if getattr(self, name) is not None]):
            raise ValueError(f"`{given[0]}` is for a batch; remove it, or give `file` in place of `input`")
        if self.file is not None and self.user is not None:
            raise ValueError("`user` is for one task; give the file a column `user` instead")
        return self
