"""What a child run or a fork takes over from the run that it comes from, besides its task and its steps."""

from decimal import Decimal

from pydantic import BaseModel, ConfigDict


class Ceiling(BaseModel):
    """What one ancestor leaves to all the runs below it, until it goes on itself."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    run_id: str = ""  # of that ancestor; this and `attempt` are filled in when the children are stored
    attempt: int = 0
    tokens: int
    usd: Decimal | None = None


class Backtest(BaseModel):
    """Stored with the run, so that its tools answer from the record whichever process takes it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    of: str  # the id of the original run
    live_reads: bool = False
    path: str = ""  # from the root to this run

    def below(self, step: str) -> "Backtest":
        return self.model_copy(update={"path": self.path + step})


class Handover(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    tainted_by: tuple[dict[str, str | None], ...] = ()
    # A parent's model wrote the child's input, so only these of its URLs count as given. None where a user wrote it.
    seen_urls: tuple[str, ...] | None = None
    written_by: tuple[str, int] | None = None  # that parent's id, and the `seq` of its call
    ceilings: tuple[Ceiling, ...] = ()
    sent_before: tuple[str, ...] = ()  # the fingerprints of writes that earlier runs for the task may have made
    unclear_writes: tuple[str, ...] = ()  # the fingerprints of those that had failed unclearly for its ancestors
    # The runs that it is a fork of, each with the `seq` at which it was forked. They may go on writing.
    originals: tuple[tuple[str, int], ...] = ()
    backtest: Backtest | None = None

    @classmethod
    def parse(cls, stored: str | None, *, rehearsal: bool = False) -> "Handover":
        """A rehearsal cannot send a write a second time. But a backtest is held wherever its original was."""
        if stored is None:
            return NO_HANDOVER
        handover = cls.model_validate_json(stored)
        sent_before = handover.sent_before if handover.backtest else ()
        return handover.model_copy(update={"sent_before": sent_before, "originals": ()}) if rehearsal else handover


NO_HANDOVER = Handover.model_construct(tainted_by=(), seen_urls=None, written_by=None, ceilings=(), sent_before=())
