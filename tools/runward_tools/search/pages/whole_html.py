"""All the text that an HTML file or an email shows: an invoice has its addresses where a site has its menus.

Runs in a child process.
"""

import email
import email.policy
import sys
from typing import Any

from w3lib.encoding import html_to_unicode

from runward_tools.core.files import HTML
from runward_tools.search.pages import html
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve

_HEADERS = ("From", "To", "Cc", "Date", "Subject")


def parse(request: tuple[str, bytes]) -> Parsed:
    media_type, data = request
    if media_type == HTML:
        return html.parse(html_to_unicode(None, data)[1], whole=True)
    try:
        return _message(email.message_from_bytes(data, policy=email.policy.default))
    except Exception:  # a damaged message can make its parser raise nearly anything
        return "It is damaged. Save it again, or as a PDF."


def _message(message: Any) -> Parsed:
    """An email, or a page that a browser saved as a single file."""
    lines = [f"{name}: {message[name]}" for name in _HEADERS if name in message]
    attached = [name for part in message.walk() if part.is_attachment() and (name := part.get_filename())]
    lines += [f"[The attachment {name} is not read.]" for name in attached]
    if (body := message.get_body(("html", "plain"))) is None:
        return Page("\n".join(lines))
    _, text = html_to_unicode(str(body.get("Content-Type", "")), body.get_payload(decode=True))
    shown = html.parse(text, whole=True) if body.get_content_type() == HTML else Page("\n".join(text.splitlines()))
    return shown if isinstance(shown, str) else Page("\n".join([*lines, "", shown.text]).strip())


if __name__ == "__main__":
    sys.setrecursionlimit(10_000)  # unclosed tags nest deeply
    serve(parse)
