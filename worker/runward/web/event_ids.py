"""The id of a live event holds all that its stream has sent, so that any server can go on from there."""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Self

from runward.contract import Run

_ID = re.compile(r"([0-9a-f]{8})-([0-9a-f]{8})?-([0-9]{1,9})((?:-[0-9]{1,9}\.[a-z_]*)*)")
_SETTLED = ("ok", "error", "denied", "rejected", "repeated")  # a step that has one of these changes no more


@dataclass(slots=True)
class Sent:
    run_id: str
    run: str = ""  # a digest of the run as it was last sent
    last_seq: int = 0
    open_steps: dict[int, str] = field(default_factory=dict)  # the state of those that may change or appear yet

    @classmethod
    def parse(cls, run_id: str, event_id: str) -> Self:
        """An id that is not of this run's stream starts it anew: a browser gives up after an error."""
        found = _ID.fullmatch(event_id)
        if not found or found[1] != _digest(run_id):
            return cls(run_id)
        open_steps = (step.split(".") for step in found[4].split("-")[1:])
        return cls(run_id, found[2] or "", int(found[3]), {int(seq): state for seq, state in open_steps})

    @property
    def event_id(self) -> str:
        open_steps = (f"{seq}.{state}" for seq, state in self.open_steps.items())
        return "-".join([_digest(self.run_id), self.run, str(self.last_seq), *open_steps])

    def add_step(self, step: dict[str, Any]) -> bool:
        """Returns whether it is news."""
        seq, state = step["seq"], step["status"] + "_late" * bool(step["late_outcome"])
        if seq <= self.last_seq and self.open_steps.get(seq, state) == state:
            return False
        self.open_steps |= dict.fromkeys(range(self.last_seq + 1, seq), "")  # parallel reads are stored as they end
        self.last_seq = max(self.last_seq, seq)
        self.open_steps[seq] = state
        if state in _SETTLED:
            del self.open_steps[seq]
        return True

    def add_run(self, run: Run) -> bool:
        """Returns whether it is news."""
        before, self.run = self.run, _digest(run.model_dump_json())
        return self.run != before


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
