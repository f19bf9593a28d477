"""Images in a prompt: how many fit, what they can cost, and what stands in their place."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from runward.engine.model import Message, Prompt, Reply, ToolMessage, UserMessage
from runward.engine.ports import Journal
from runward_policies.source import Image, Source

M = TypeVar("M", bound=UserMessage | ToolMessage)
# What Claude takes in one request, whose 32 MB hold the images in base64.
MAX_IMAGES = 100
MAX_BYTES = 20_000_000
BASE_TOKENS = 110  # what OpenAI adds to each, and its caption
NO_VISION = "this model cannot see images"
NO_ROOM = "the prompt has no room for more images"


def fit(images: Sequence[Image]) -> bool:
    return len(images) <= MAX_IMAGES and sum(image.size for image in images) <= MAX_BYTES


def tokens(images: Iterable[Image]) -> int:
    """The larger of Claude's count, which GPT-6's stays under, and that of OpenAI's older models, which use tiles."""

    def squares(image: Image, side: int) -> int:
        return ceil(image.width / side) * ceil(image.height / side)

    return sum(BASE_TOKENS + max(squares(image, 28), 170 * min(squares(image, 512), 8)) for image in images)


def of_sources(sources: Sequence[Source]) -> Sequence[Image]:
    """Under their sources' numbers: a file's name is a stranger's text, and would stand outside the fence."""
    return tuple(replace(image, label=source.number) for source in sources for image in source.images)


def images_in(prompt: Prompt) -> list[Image]:
    return [image for message in prompt.messages if not isinstance(message, Reply) for image in message.images]


def left_out(message: M, why: str) -> M:
    return replace(message, text=f"{message.text}\nThe images were left out: {why}.", images=())


async def loaded(prompt: Prompt, journal: Journal, *, vision: bool) -> Prompt:
    """`prompt` with the bytes of its images, or for a model without `vision` with notes in their place."""

    async def with_bytes(message: Message) -> Message:
        if isinstance(message, Reply) or not message.images:
            return message
        if not vision:
            return left_out(message, NO_VISION)
        found = [
            replace(each, data=each.data or await journal.load_file(each.sha256) or b"") for each in message.images
        ]
        return replace(message, images=found) if all(each.data for each in found) else left_out(message, "erased")

    if not images_in(prompt):
        return prompt
    return replace(prompt, messages=[await with_bytes(message) for message in prompt.messages])
