"""Downloading one page through a guard, with failures that a model can act on."""

from dataclasses import replace
from functools import partial
from typing import Any

import httpx

from runward_policies.network.rules import refusal
from runward_tools.core.context import ToolContext
from runward_tools.core.isolation import in_own_thread
from runward_tools.core.results import Document, ToolError
from runward_tools.search.pages.reader import may_hold_text, read_page

_ACCEPT = "text/html, application/pdf, text/*;q=0.9, */*;q=0.5"


async def fetch(ctx: ToolContext, url: str) -> Document:
    target, extensions = url, dict[str, Any]()
    while True:
        response, media_type = await _download(ctx, target, extensions)
        page = await read_page(response.content, media_type, response.charset_encoding)
        page, final_url = replace(page, refresh=response.headers.get("refresh", page.refresh)), str(response.url)
        if not (target := page.leads_to(final_url) or ""):
            text = await in_own_thread(partial(page.text_with_links, final_url), "links")
            return Document(text, page.title, url, final_url)
        # With these, the guard checks and counts the next request as it does a redirect.
        extensions = dict(response.request.extensions)


async def _download(ctx: ToolContext, url: str, extensions: dict[str, Any]) -> tuple[httpx.Response, str]:
    try:
        async with ctx.ahttp.stream("GET", url, headers={"Accept": _ACCEPT}, extensions=extensions) as response:
            media_type = _readable_type(ctx, response)
            await response.aread()
    except httpx.TimeoutException as error:
        raise ToolError("timeout", "The site did not answer in time. Try another source.") from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:  # the last two: a broken redirect
        cause = str(error) or type(error).__name__
        raise ToolError("unreachable", f"The page could not be fetched ({cause}). Try another source.") from error
    return response, media_type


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
