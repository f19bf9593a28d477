"""Downloading one page through a guard, with failures that a model can act on."""

import httpx

from runward_policies.network.rules import refusal
from runward_tools.core.context import ToolContext
from runward_tools.core.results import Document, ToolError
from runward_tools.search.pages.reader import may_hold_text, read_page

_ACCEPT = "text/html, application/pdf, text/*;q=0.9, */*;q=0.5"


async def fetch(ctx: ToolContext, url: str) -> Document:
    try:
        async with ctx.ahttp.stream("GET", url, headers={"Accept": _ACCEPT}) as response:
            media_type = _readable_type(ctx, response)
            data = await response.aread()
    except httpx.TimeoutException as error:
        raise ToolError("timeout", "The site did not answer in time. Try another source.") from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:  # the last two: a broken redirect
        cause = str(error) or type(error).__name__
        raise ToolError("unreachable", f"The page could not be fetched ({cause}). Try another source.") from error
    page = await read_page(data, media_type, response.charset_encoding)
    return Document(page.text, page.title, url, str(response.url))


def _readable_type(ctx: ToolContext, response: httpx.Response) -> str:
    """Decided on the headers, so that a video or an error page is never downloaded."""
    if not response.is_success:
        status = response.status_code
        raise ToolError("http_error", f"The site answered HTTP {status}. Try another source.", status=status)
    media_type: str = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not may_hold_text(media_type):
        detail = f"The answer is {media_type[:60]}; only HTML, PDF, text, JSON and XML can be read."
        ctx._guard().refuse(refusal("content_type", detail))
    return media_type
