"""Images on the wire."""

import re
from base64 import b64encode
from collections.abc import Callable

from runward.engine.model import ToolMessage, UserMessage
from runward.llm.wire import Json
from runward_policies.source import Image

# Left to itself, GPT-6 would not scale an image down.
DETAIL = "high"
# Inside a text, the quotes would have a backslash before them.
_ENCODED = re.compile(rb'"(?:url|image_url)":"data:image/\w+;base64,[^"]*"|"media_type":"image/\w+","data":"[^"]*"')


def in_base64(image: Image) -> str:
    return b64encode(image.data).decode()


def data_url(image: Image) -> str:
    return f"data:{image.media_type};base64,{in_base64(image)}"


def captioned(message: UserMessage | ToolMessage, text_type: str, part_of: Callable[[Image], Json]) -> list[Json]:
    """Its images as parts, each after the number by which the model cites it."""
    parts: list[Json] = []
    for image in message.images:
        page = f", page {image.page}" if image.page else ""
        parts += {"type": text_type, "text": f"Image of {image.label}{page}:"}, part_of(image)
    return parts


def without_images(request: bytes) -> bytes:
    return _ENCODED.sub(b"", request)
