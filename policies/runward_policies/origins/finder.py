"""Finds where a value came from, by comparing it with all that the model was shown and did not write itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from runward_policies.citations.figures import figures_in, normalized
from runward_policies.citations.values import Value, Values
from runward_policies.origins.calculations import operands_of, results_of
from runward_policies.origins.echoes import Echoes, echoable
from runward_policies.origins.origin import Origin, OriginKind
from runward_policies.source import Source

ASK_USER = "ask_user"
# Which places count: the trusted ones, all, or those that a `from` names.
Wanted = Literal["trusted", "any"] | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Given:
    """A text that no tool returned: an input, the instructions, or what an approver set."""

    origin: OriginKind
    text: str
    untrusted: bool = False


class OriginFinder:
    """For one run. A text is indexed when it is first needed, and only once."""

    def __init__(
        self,
        given: Sequence[Given],
        sources: Mapping[str, Source],
        parent: "OriginFinder | None" = None,
        run_id: str | None = None,
    ) -> None:
        """`given` and `sources` may grow. With a `parent`, that run's model wrote the input."""
        self._given, self._sources, self._parent, self._run_id = given, sources, parent, run_id
        self._values: dict[str, Values] = {}
        self._echoes: dict[str, Echoes] = {}
        self._has_figure: dict[str, bool] = {}
        self._calculated: dict[tuple[str, Wanted], Origin | None] = {}

    def origin_of(self, value: Value) -> Origin:
        """Without its path and value. A value that is in both a trusted and an untrusted place is trusted."""
        return self.find(value, "trusted") or self.find(value, "any") or Origin("", None, "model", untrusted=True)

    def find(self, value: Value, wanted: Wanted) -> Origin | None:
        try:
            return self._find(value, wanted, list(self._sources.values()))
        except RecursionError:  # hundreds of calculations, each made from the last
            return None

    def may_echo(self, source: Source) -> bool:
        """Whether any figure in it could be an echo. This is quick, and indexes nothing."""
        if (arguments := echoable(source)) not in self._has_figure:
            self._has_figure[arguments] = bool(figures_in(normalized(arguments)))
        may_hold = self._has_figure[arguments] or any(each.wrote for each in self._sources.values())
        return may_hold and source.tool != ASK_USER

    def is_echo(self, source: Source, value: Value) -> bool:
        earlier = takewhile(lambda each: each.number != source.number, self._sources.values())
        return self._is_echo(source, value, list(earlier))

    def _find(self, value: Value, wanted: Wanted, sources: Sequence[Source]) -> Origin | None:
        return next(filter(None, self._places(value, wanted, sources)), None)

    def _places(self, value: Value, wanted: Wanted, sources: Sequence[Source]) -> Iterator[Origin | None]:
        """What tells an approver most comes first. A summary or an agent's answer is a model's words, and no place."""
        yield from (self._in_given(given, value, wanted) for given in self._given if given.origin != "instructions")
        for at, source in enumerate(sources):
            if source.is_raw and self._is_in_source(source, value, wanted):
                kind: OriginKind = "person" if source.tool == ASK_USER else "source"
                if kind == "person" or not self._is_echo(source, value, sources[:at]):
                    yield Origin("", None, kind, source.number, source.untrusted, self._run_id)
        yield from (self._in_given(given, value, wanted) for given in self._given if given.origin == "instructions")
        for at, source in enumerate(sources) if value.number is not None or value.figures else ():
            if source.computed and value in self._index(results_of(source)):
                if (source.number, wanted) not in self._calculated:
                    self._calculated[source.number, wanted] = self._behind(source, wanted, sources[:at])
                yield self._calculated[source.number, wanted]

    def _in_given(self, given: Given, value: Value, wanted: Wanted) -> Origin | None:
        if given.origin == "input" and self._parent:
            return self._parent.find(value, wanted) if value in self._index(given.text) else None
        names = ["input"] if given.origin == "person" else [given.origin]
        if _counts(wanted, names, given.untrusted) and value in self._index(given.text):
            return Origin("", None, given.origin, None, given.untrusted, self._run_id)
        return None

    def _is_in_source(self, source: Source, value: Value, wanted: Wanted) -> bool:
        names = [source.tool, "input"] if source.tool == ASK_USER else [source.tool]
        texts = (source.content, source.title, source.url, source.final_url)
        return _counts(wanted, names, source.untrusted) and any(value in self._index(text) for text in texts if text)

    def _is_echo(self, source: Source, value: Value, earlier: Sequence[Source]) -> bool:
        echoes = self._echoes_of(source)
        if value in echoes:
            return True
        if source.untrusted:
            return False
        dressed_up = echoes.dressed_up(value)
        return not all(self._find(each, "trusted", earlier) for each in dressed_up) or self._was_stored(value, earlier)

    def _was_stored(self, value: Value, sources: Sequence[Source]) -> bool:
        """Whether a write had it with no trusted origin. Reading it back then does not give it one."""
        for at, source in enumerate(sources):
            if source.wrote and value in self._echoes_of(source):
                return self._find(value, "trusted", sources[:at]) is None
        parent = self._parent
        return parent is not None and parent._was_stored(value, list(parent._sources.values()))

    def _behind(self, calculation: Source, wanted: Wanted, earlier: Sequence[Source]) -> Origin | None:
        """The weakest origin among its operands. It has none if the model made one of them up."""
        tries: list[Wanted] = ["trusted", "any"] if wanted == "any" else [wanted]
        if isinstance(wanted, tuple) and calculation.tool in wanted:
            tries.append("trusted")
        found = []
        for operand in operands_of(calculation):
            places = ((self._find(form, each, earlier), form) for each in tries for form in operand.forms)
            origin, form = next((place for place in places if place[0]), (None, None))
            if origin and form:
                origin = replace(origin, calculated_from=origin.calculated_from or form.written)
                found.append(((not origin.untrusted, operand.is_constant, origin.source is None), origin))
            elif not operand.is_constant:
                return None
        return min(found, key=lambda each: each[0])[1] if found else None

    def _index(self, text: str) -> Values:
        if text not in self._values:
            self._values[text] = Values.of(text)
        return self._values[text]

    def _echoes_of(self, source: Source) -> Echoes:
        if (arguments := echoable(source)) not in self._echoes:
            self._echoes[arguments] = Echoes(arguments)
        return self._echoes[arguments]


def _counts(wanted: Wanted, names: Sequence[str], untrusted: bool) -> bool:
    if isinstance(wanted, tuple):
        return any(name in wanted for name in names)
    return wanted == "any" or not untrusted
