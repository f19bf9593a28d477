"""Rules in the place of a model, for trying the research agent where there is none.

`python -m runward.testing.standin` prints its base URL and serves until it is stopped. It searches from several angles,
reads the top hits, and quotes the sentences that share most words with the question. It understands nothing.
"""

import re
import threading
from collections import defaultdict
from contextlib import suppress
from typing import Any

from runward.engine.done_mark import DONE_MARK
from runward.engine.prompts import MEMO_HEADING
from runward.testing.scripted import ScriptedModel, call
from runward.testing.standin_quotes import Page, best_quotes, keywords
from runward_policies.text.words import is_unspaced

SEARCH, READ = "research_search", "fetch_web_page"
MAX_QUERIES = 3
MAX_QUERY_CHARS = 400
MAX_PAGES = 5
_SOURCE = re.compile(r"^\[(S\d+)\]\n<data>\n(?:title: ([^\n]*)\n)?url: ([^\n]*)\n(.*?)\n</data>", re.M | re.S)
_NAME = re.compile(r"(?<=[ \"“])[A-Z][\w'.-]*(?: [A-Z][\w'.-]*)*")
_CLAUSE_END = re.compile(r"[,;?，；？、。]| and | or |和|以及")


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
    return f"{best_quotes(question, pages) or _nothing_found(question)} {DONE_MARK}"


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
    angles = {frozenset(keywords(question)): question}
    for part in parts:
        if terms := keywords(part):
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


def serve() -> None:
    def turn(request: dict[str, Any]) -> Any:
        server.requests.clear()  # nobody reads them here, and they would pile up
        return reply_to(request)

    with ScriptedModel(turn) as server, suppress(KeyboardInterrupt):
        print(server.base_url, flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    serve()
