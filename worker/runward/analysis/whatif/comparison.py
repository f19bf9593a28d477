"""What differs between two replays of one run, up to where the model would have seen something else."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from runward.analysis.whatif.recording import SHARED_CAPS, Recording
from runward.analysis.whatif.replay import Replay
from runward.engine.outcomes import Finished, Waiting
from runward.engine.steps import ModelStep, Position, Step
from runward.text import as_text
from runward_policies.verdict import Verdict

Effect = Literal["stopped", "held", "blocked", "redacted", "allowed", "changed"]
_EFFECTS: dict[str, Effect] = {"deny": "blocked", "hold": "held", "redact": "redacted"}
_Key = tuple[Position, str, str]
_FIELDS = Verdict("tools", "redact", "fields", "The model would have been shown other fields of this result.")
_OUTPUT = Verdict("output", "redact", "output", "The same verdicts would have given another output.")


@dataclass(frozen=True, slots=True)
class Difference:
    effect: Effect
    position: Position
    verdict: Verdict
    order: tuple[float, ...]

    @property
    def turns_the_run(self) -> bool:
        """Holding an approved call or redacting the answer changes nothing that the model sees."""
        return self.verdict.verdict == "deny" or self.verdict is _FIELDS


def is_faithful(recording: Recording, replay: Replay) -> bool:
    """Whether a replay under the run's own policy gives what is stored. Only then can another policy be judged."""
    run, outcome = recording.run, replay.outcome
    then = _keyed(recording.verdicts, {step.seq: step for step in recording.steps}).keys()
    now = _verdicts_of(replay).keys()
    if recording.was_cut_short:
        return then <= now
    if not isinstance(outcome, Finished):
        return then == now and isinstance(outcome, Waiting) and run.status == "waiting"
    output = None if outcome.output is None else as_text(outcome.output)
    ended = (run.status, run.reason, None if run.output is None else as_text(run.output))
    return then == now and (outcome.status, outcome.reason, output) == ended


def compare(before: Replay, after: Replay) -> tuple[list[Difference], Finished | None]:
    """The differences, and how the run would have ended, where that can be known."""
    ending = after.outcome if isinstance(after.outcome, Finished) else None
    found = sorted([*_verdicts(before, after), *_fields(before, after)], key=lambda each: each.order)
    turn = next((each for each in found if each.turns_the_run), None)
    if turn is None:
        if not found and ending and isinstance(before.outcome, Finished) and ending.output != before.outcome.output:
            last = max(step.position.round for step in after.journal.steps.values())
            found.append(Difference("changed", Position(last), _OUTPUT, ()))
        return found, ending
    # The other calls of the same reply are on record, but no later reply is one that the model would have given.
    last = turn.position.round
    went_on = any(step.position.round > last for step in after.journal.steps.values())
    alongside = [] if turn.effect == "stopped" else [each for each in found if _stands_beside(each, turn, went_on)]
    return [*(each for each in found if each.order <= turn.order), *alongside], None if went_on else ending


def _stands_beside(later: Difference, turn: Difference, went_on: bool) -> bool:
    same_reply = later.order > turn.order and later.position.round == turn.position.round
    return same_reply and later.effect != "allowed" and not (went_on and _is_limit(later.verdict))


def _verdicts(before: Replay, after: Replay) -> Iterator[Difference]:
    then, now = _verdicts_of(before), _verdicts_of(after)
    reason = after.outcome.reason if isinstance(after.outcome, Finished) else None
    stopped_in = None
    for key in [key for key in now if key not in then]:
        step, verdict = now[key]
        stops = verdict.rule == reason and _is_limit(verdict)
        stopped_in = key[0].round if stops else stopped_in
        yield _difference("stopped" if stops else _EFFECTS[verdict.verdict], step, verdict)
    reached = {Position(0), *after.journal.begun, *(step.position for step in after.journal.steps.values())}
    refused = {key[0] for key, (_, verdict) in now.items() if verdict.verdict == "deny" and key not in then}
    for key in [key for key in then if key not in now and key[0] not in refused and key[0].round != stopped_in]:
        if key[0] in reached:
            yield _difference("allowed", *then[key])


def _fields(before: Replay, after: Replay) -> Iterator[Difference]:
    shown_before = _shown(before)
    for position, now in _shown(after).items():
        if now != (then := shown_before.get(position, now)):
            yield Difference("allowed" if len(now) > len(then) else "redacted", position, _FIELDS, position)


def _shown(replay: Replay) -> dict[Position, str]:
    """What the model was shown of each call's result."""
    shown: dict[Position, str] = defaultdict(str)
    for source in replay.journal.sources.values():
        if source.seq:
            shown[replay.journal.steps[source.seq].position] += as_text([source.content, source.title, source.url])
    return shown


def _difference(effect: Effect, step: Step | None, verdict: Verdict) -> Difference:
    position = step.position if step else Position(0)
    if not _is_limit(verdict):
        return Difference(effect, position, verdict, position)
    # A limit that makes a round the last comes before all else in it; any other ends the round.
    closes = isinstance(step, ModelStep) and step.purpose == "best_answer"
    return Difference(effect, position, verdict, (position.round, -1 if closes else math.inf))


def _verdicts_of(replay: Replay) -> dict[_Key, tuple[Step | None, Verdict]]:
    return _keyed([(key[0], verdict) for key, verdict in replay.journal.verdicts.items()], replay.journal.steps)


def _keyed(
    verdicts: Sequence[tuple[int, Verdict]], steps: Mapping[int, Step]
) -> dict[_Key, tuple[Step | None, Verdict]]:
    """A hold is a hold under whichever rule. A limit is filed under the latest step, which concurrency decides."""
    keyed = {}
    for seq, verdict in verdicts:
        position = steps[seq].position if seq else Position(0)
        where = Position(position.round) if _is_limit(verdict) else position
        if verdict.rule not in SHARED_CAPS:
            keyed[where, verdict.policy, "" if verdict.verdict == "hold" else verdict.rule] = steps.get(seq), verdict
    return keyed


def _is_limit(verdict: Verdict) -> bool:
    return verdict.policy == "budget" or verdict.rule == "repeating"
