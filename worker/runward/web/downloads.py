"""Hands out a run's file. A tool made it, perhaps from a stranger's text, so no browser may show it as our page."""

from urllib.parse import quote

from fastapi import Response

from runward_tools.core.files import BINARY, File


def download(file: File) -> Response:
    encoded = quote(file.name, safe="")
    name = f'filename="{encoded}"' if encoded == file.name else f"filename*=UTF-8''{encoded}"
    headers = {
        "Content-Disposition": f"attachment; {name}",
        "Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    # Under its own type, a script or a style sheet would pass the viewer's `script-src 'self'`.
    return Response(file.data, headers=headers, media_type=BINARY)
