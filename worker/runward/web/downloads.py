"""Hands out a run's file. A tool made it, perhaps from a stranger's text, so no browser may show it as our page."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from runward_tools.core.files import BINARY, File


def download(file: File) -> Response:
    # Under its own type, a script or a style sheet would pass the viewer's `script-src 'self'`.
    return Response(file.data, headers=_headers(file.name), media_type=BINARY)


def download_written(name: str, write: Callable[[Path], None]) -> Response:
    """For a file that is made on request, and may be too large for memory."""
    folder = TemporaryDirectory()  # after an error, it removes itself once it is collected
    write(path := Path(folder.name, "download").with_suffix(Path(name).suffix))
    return FileResponse(path, headers=_headers(name), media_type=BINARY, background=BackgroundTask(folder.cleanup))


def _headers(file_name: str) -> dict[str, str]:
    encoded = quote(file_name, safe="")
    name = f'filename="{encoded}"' if encoded == file_name else f"filename*=UTF-8''{encoded}"
    return {
        "Content-Disposition": f"attachment; {name}",
        "Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
