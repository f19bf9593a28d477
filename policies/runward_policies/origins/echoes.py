"""Whether a tool's result only gives back what the model put into the call."""

import re
from urllib.parse import unquote_plus

from runward_policies.citations.figures import normalized
from runward_policies.citations.values import Value, Values, scalars_in
from runward_policies.source import Source
from runward_policies.text.words import tokens

_MIN_DIGITS = 3  # fewer are in an id by chance
_MIN_CHARACTERS = 5
_URL_MARK = re.compile("[?&=#/]")


def echoable(source: Source) -> str:
    """What of its call's arguments a source may have given back. A search hit was written before the query was."""
    if source.tool == "fetch_web_page":  # the date or id in a path names the page, while a query may be repeated on it
        return source.inputs.partition("?")[2]
    return "" if source.tool == "research_search" else source.inputs


class Echoes:
    """Of one call, from its arguments as JSON."""

    def __init__(self, arguments: str) -> None:
        self._arguments = list(scalars_in(arguments, keys=False))
        text = "\n".join(scalars_in(arguments))
        decoded = _URL_MARK.sub(" ", unquote_plus(text))
        self._values = Values(text if decoded == text else f"{text}\n{decoded}")
        plain = normalized(unquote_plus("\n".join(self._arguments)))
        self._letters = "".join(tokens(plain))
        self._digits = set(re.findall(rf"\d{{{_MIN_DIGITS},}}", plain))
        self._words = sorted(filter(None, ("".join(tokens(word)) for word in plain.split())), key=len, reverse=True)
        self._bare_words = {word.lstrip("0") for word in self._words}

    def __contains__(self, value: Value) -> bool:
        """It is among the arguments, was cut out of one, or was put together from several."""
        if value in self._values or (value.number is not None and Value(-value.number) in self._values):
            return True
        parts = tokens(value.text)
        letters = rest = "".join(parts)
        if value.text in self._digits:
            return True
        # A record that was looked up by ann_lee_42 gives the name Ann as data, and so words alone do not count.
        if len(letters) >= _MIN_CHARACTERS and letters in self._letters and not re.fullmatch(r"[^\d@./]*", value.text):
            return True
        for word in self._words:
            rest = rest.replace(word, "", 1)
        is_joined = not rest or (value.number is None and all(part.lstrip("0") in self._bare_words for part in parts))
        return is_joined and len(letters) > _MIN_DIGITS

    def dressed_up(self, value: Value) -> list[Value]:
        """The arguments that make up most of it, as 1234 does of ORD-1234, and 49 dollars of 4900 cents.

        A real record may look like that too, so such a value is as good as those arguments are.
        """
        letters, digits = "".join(tokens(value.text)), re.sub(r"\D", "", value.text)
        found = []
        for argument in (Value(each) for each in self._arguments if len(each) <= 2 * len(value.text) + 4):
            own = "".join(tokens(argument.text))
            if value.number is not None:
                size = argument.number or 0
                is_most = size > 12 and value.number in (size * 100, size / 100)
            else:
                has_digits = len(digits) >= _MIN_DIGITS and re.sub(r"\D", "", own) == digits
                is_most = has_digits or (own in letters and 2 * len(own) >= max(len(letters), 2 * _MIN_DIGITS))
            if is_most:
                found.append(argument)
        return found
