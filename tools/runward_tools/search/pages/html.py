"""The main text of an HTML page. Runs in a child process."""

import trafilatura

from runward_tools.search.pages.processes import Parsed, serve

MAX_ELEMENTS = 100_000


def parse(html: str) -> Parsed:
    # Without a doctype, trafilatura takes a bare fragment for something other than HTML.
    tree = trafilatura.load_html(f"<!doctype html>\n{html}")
    if tree is None:
        return "", None
    if sum(1 for _ in tree.iter()) > MAX_ELEMENTS:
        return f"It has more than {MAX_ELEMENTS:,} HTML elements."
    title = tree.findtext(".//title")
    try:
        return trafilatura.extract(tree, include_comments=False) or "", title
    except Exception as error:
        return f"The HTML could not be read ({error})."


if __name__ == "__main__":
    serve(parse)
