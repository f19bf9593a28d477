"""Rules in the place of a model, for trying the research agent where there is none.

`python -m runward.testing.standin` prints its base URL and serves until it is stopped. It searches from several angles,
reads the top hits, and quotes the sentences that share most words with the question. It understands nothing.
"""

import math
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from runward.engine.done_mark import DONE_MARK
from runward.engine.prompts import MEMO_HEADING
from runward.testing.scripted import ScriptedModel, call
from runward_policies.text.sentences import MARKER, sentence_spans
from runward_policies.text.words import content_words, is_unspaced
from runward_tools.core.excerpt import GAP, passages

SEARCH, READ = "research_search", "fetch_web_page"
MAX_QUERIES = 3
MAX_QUERY_CHARS = 400
MAX_PAGES = 5
_SOURCE = re.compile(r"^\[(S\d+)\]\n<data>\n(?:title: ([^\n]*)\n)?url: ([^\n]*)\n(.*?)\n</data>", re.M | re.S)
_NAME = re.compile(r"(?<=[ \"“])[A-Z][\w'.-]*(?: [A-Z][\w'.-]*)*")
_CLAUSE_END = re.compile(r"[,;?，；？、。]| and | or |和|以及")
MAX_ANSWER_CHARS = 500
MAX_QUOTES = 3
# In a question with more keywords than this, one shared word is chance.
SHORT_QUESTION = 3
_ASKING = re.compile(
    r"\b(?:how(?: long| much| many)?|what|why|my|me|please|tell)\b|请问|什么|多少|多久|多长|如何|怎么|可以|[哪吗呢我]",
    re.I,
)
_WRAPPED_LINE = re.compile(r"(?<=[\w,;])\n(?=[a-z\d])")


class Page(NamedTuple):
    source: str
    title: str
    url: str
    text: str


class _Quote(NamedTuple):
    line: str
    own: frozenset[str]  # the question's keywords in the sentence
    about: frozenset[str]  # those, and the ones in its page's title


def reply_to(request: dict[str, Any]) -> Any:
    """The next turn of a run, worked out from its Chat Completions request alone."""
    messages = request["messages"]
    question = next(message["content"] for message in messages if message["role"] == "user")
    question = question.partition(MEMO_HEADING)[0].strip()
    offered = {tool["function"]["name"] for tool in request.get("tools", ())}
    searches, reads = _results_of(SEARCH, messages), _results_of(READ, messages)
    if SEARCH in offered and not searches and not reads:
        return [call(SEARCH, query=query) for query in _angles(question)]
    hits = _top_hits(searches)
    if READ in offered and hits and not reads:
        return [call(READ, url=hit.url) for hit in hits]
    # Where no page could be read, the snippets are all there is.
    pages = [page for pages in reads for page in pages] or hits
    return f"{_best_quotes(question, pages) or _nothing_found(question)} {DONE_MARK}"


def _results_of(tool: str, messages: list[dict[str, Any]]) -> list[list[Page]]:
    """The sources that each call of `tool` gave."""
    calls = [each for message in messages for each in message.get("tool_calls", ())]
    ids = {each["id"] for each in calls if each["function"]["name"] == tool}
    results = [message["content"] for message in messages if message.get("tool_call_id") in ids]
    return [[Page(*fields) for fields in _SOURCE.findall(result)] for result in results]


def _angles(question: str) -> list[str]:
    """The whole question, then the names in it, its clauses, and the half with its longest words."""
    question = question[:MAX_QUERY_CHARS]
    words = sorted(re.findall(r"\w+", question), key=len, reverse=True)
    parts = [*_NAME.findall(question), *_CLAUSE_END.split(question), " ".join(words[: len(words) // 2])]
    angles = {frozenset(_keywords(question)): question}
    for part in parts:
        if terms := _keywords(part):
            angles.setdefault(frozenset(terms), part.strip())
    return list(angles.values())[:MAX_QUERIES]


def _top_hits(searches: list[list[Page]]) -> list[Page]:
    """A hit counts for more the higher it stands, and the more searches found it."""
    scores: defaultdict[str, float] = defaultdict(float)
    by_url: dict[str, Page] = {}
    for hits in searches:
        for rank, hit in enumerate(hits, 1):
            scores[hit.url] += 1 / rank
            by_url.setdefault(hit.url, hit)
    return sorted(by_url.values(), key=lambda hit: -scores[hit.url])[:MAX_PAGES]


def _nothing_found(question: str) -> str:
    return "没有找到与这个问题相符的资料。" if is_unspaced(question) else "I found nothing that matches this question."


def _keywords(question: str) -> set[str]:
    return content_words(_ASKING.sub(" ", question)) | _numbers(question)


def _best_quotes(question: str, pages: Sequence[Page]) -> str:
    """One cited sentence a line, each covering as much as it can of what the ones before it left open."""
    wanted = _keywords(question)
    quotes = [quote for page in pages for quote in _quotes(page, wanted)]
    frequency = Counter(word for quote in quotes for word in quote.own)
    weights = {word: math.log(1 + len(quotes) / max(frequency[word], 1)) for word in wanted}
    quotes = [quote for quote in quotes if quote.own and len(quote.about) > (len(wanted) > SHORT_QUESTION)]

    def worth(quote: _Quote) -> tuple[float, int]:
        return math.fsum(weights[word] for word in quote.about & wanted), len(quote.own)

    lines: list[str] = []
    for _ in range(MAX_QUOTES):
        room = MAX_ANSWER_CHARS - sum(len(line) + 1 for line in lines)
        fitting = [quote for quote in quotes if len(quote.line) <= room and quote.about & wanted]
        if not fitting:
            break
        best = max(fitting, key=worth)
        lines.append(best.line)
        wanted -= best.about
    return "\n".join(lines)


def _quotes(page: Page, wanted: set[str]) -> Iterator[_Quote]:
    in_title = content_words(page.title) & wanted
    text = _WRAPPED_LINE.sub(" ", page.text.replace("&lt;", "<")).replace(GAP, "\n")
    for start, end in sentence_spans(text):
        for sentence in map(str.strip, passages(text[start:end])):
            # A heading states nothing, and a marker in the page would be read as a citation of ours.
            if sentence and sentence != page.title and not sentence.startswith("#") and not MARKER.search(sentence):
                own = frozenset((content_words(sentence) | _numbers(sentence)) & wanted)
                yield _Quote(f"{sentence} [{page.source}]", own, own | in_title)


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def serve() -> None:
    def turn(request: dict[str, Any]) -> Any:
        server.requests.clear()  # nobody reads them here, and they would pile up
        return reply_to(request)

    with ScriptedModel(turn) as server, suppress(KeyboardInterrupt):
        print(server.base_url, flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    serve()
