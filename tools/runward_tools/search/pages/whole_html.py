"""All the text that an HTML file shows: an invoice has its addresses where a site has its menus. A child process."""

import sys

from runward_tools.search.pages import html
from runward_tools.search.pages.processes import serve

if __name__ == "__main__":
    sys.setrecursionlimit(10_000)  # unclosed tags nest deeply
    serve(lambda text: html.parse(text, whole=True))
