"""Reads server-sent events into the body that the same reply has when it is not streamed."""

from collections.abc import AsyncIterator, Awaitable, Callable

from runward.llm.wire import Json, as_dict, decode

Gather = Callable[[AsyncIterator[Json]], Awaitable[Json]]
DONE: Json = {"type": "[DONE]"}


class BrokenStreamError(Exception):
    def __init__(self, error: object = "the stream broke off before the end of the reply") -> None:
        self.error = error  # the provider's error object, or words of ours


async def read_stream(chunks: AsyncIterator[bytes], gather: Gather) -> Json:
    """The whole reply, or else an `error` and none of the reply. `begun` then says that the model was at work."""
    begun = False

    async def events() -> AsyncIterator[Json]:
        nonlocal begun
        async for name, data in _frames(chunks):
            if event := _event(name, data):
                begun = begun or event.get("type") != "ping"
                yield event

    try:
        return await gather(events())
    except BrokenStreamError as broken:
        return {"error": broken.error, "begun": begun}


def _event(name: str, data: str) -> Json | None:
    if data == "[DONE]":
        return DONE
    event = as_dict(value := decode(data))
    if event.get("error") or "error" in (name, event.get("type")):
        raise BrokenStreamError(event.get("error") or event or data or "an error in the stream")
    if value is None and data.startswith("{"):  # to skip it would lose a piece of the reply
        raise BrokenStreamError
    return {"type": name} | event if event else None


async def _frames(chunks: AsyncIterator[bytes]) -> AsyncIterator[tuple[str, str]]:
    """Each event's name and data."""
    name, data = "", []
    async for line in split_lines(chunks):
        field, _, value = line.decode(errors="replace").lstrip("\ufeff").partition(":")
        if field == "event":
            name = value.strip()
        elif field == "data":
            data.append(value.strip())
        elif not line:
            yield name, "\n".join(data)
            name, data = "", []
    yield name, "\n".join(data)


async def split_lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Split as bytes: text would also be split at U+2028, which JSON may hold."""
    line, after_return = bytearray(), False
    async for chunk in chunks:
        for piece in chunk.removeprefix(b"\n" if after_return else b"").splitlines(keepends=True):
            line += piece
            if piece.endswith((b"\r", b"\n")):
                yield bytes(line.rstrip(b"\r\n"))
                line.clear()
        after_return = chunk.endswith(b"\r")
    yield bytes(line)
