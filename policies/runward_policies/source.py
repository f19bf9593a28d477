"""The unit of provenance."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Image:
    """A picture or a scanned page, as a model is sent it."""

    page: int | None
    media_type: str
    width: int
    height: int
    size: int  # in bytes
    sha256: str
    label: str = ""  # in a prompt, the number of its source
    data: bytes = field(default=b"", repr=False, compare=False)  # empty until it is loaded from the store


@dataclass(frozen=True, slots=True)
class Source:
    """What one tool call, or one search hit, gave the run."""

    number: str  # S1, S2, …
    seq: int  # the step that produced it; 0 if that is in an earlier turn
    tool: str
    content: str
    title: str | None = None
    url: str | None = None
    final_url: str | None = None
    parents: tuple[str, ...] = ()  # the sources it was made from; none for raw data
    untrusted: bool = False
    # Code computed the content from its parents, so its result is as good as its inputs. A summary is not.
    computed: bool = False
    inputs: str = ""  # the arguments of its call, as JSON
    fetched_at: float = 0
    images: tuple[Image, ...] = ()
    is_answer: bool = False  # another agent wrote it, so it is not raw data even if it has no parents
    wrote: bool = False  # its call was a write
    refuted: tuple[str, ...] = ()  # the claims of that answer that failed their citation check

    @property
    def is_derived(self) -> bool:
        return bool(self.parents) or self.is_answer

    @property
    def is_raw(self) -> bool:
        """Neither a model nor a calculation made it."""
        return not self.is_derived and not self.computed

    @property
    def is_worded(self) -> bool:
        """A model wrote it, as a summary or an agent's answer, so it proves nothing by itself."""
        return self.is_derived and not self.computed
