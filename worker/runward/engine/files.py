"""Turns the files that a task carries, and those that a tool returns, into the content of steps."""

from contextlib import suppress
from functools import partial, reduce

from runward.engine import images
from runward.engine.endpoint import Endpoint
from runward.engine.state import RunState
from runward.engine.steps import FILE, Attachment, Data, FileStep, Part, Position
from runward.errors import InvalidTaskError
from runward.task_files import TaskFile, no_vision
from runward.text import off_loop, storable
from runward_policies.calls.access import visible_part
from runward_policies.output.masks import mask
from runward_tools import search
from runward_tools.core.files import HTML, TEXT, File, format_of
from runward_tools.core.results import Document, ToolError, WithFiles
from runward_tools.core.slots import Slots

MAX_RESULT_CHARS = 1_000_000  # of each file's text in a tool's result; the file itself is kept whole
_READING = Slots(16)  # or each run of a batch would hold its file in memory while it waits for a parser


async def add_task_files(run: RunState, endpoint: Endpoint) -> None:
    """Each becomes the run's next source. Raises `InvalidTaskError` if the model could not be shown one."""
    for file in run.task.files:
        # Where an earlier turn's source of that number would have its step.
        position = Position(0, len(run.sources.by_number) + 1)
        step = await run.step(position, partial(_read, run, file, position))
        run.file_sources += run.sources.add_round([step])
        run.journal.record_sources(run.file_sources[-1:])
        if run.file_sources[-1].images and not endpoint.settings.vision:
            raise no_vision(file.name, endpoint.key)
    if not images.fit(images.of_sources(run.file_sources)):
        raise InvalidTaskError(f"The task has more than {images.MAX_IMAGES} images and scanned pages. Split it.")


async def _read(run: RunState, file: TaskFile, position: Position, _earlier: FileStep | None) -> FileStep:
    step = run.begin(FileStep(position=position, name=FILE, arguments={"name": file.name}, untrusted=True))
    try:
        with run.journal.clock.paused():  # in a batch, most of this is the wait for a parser
            async with _READING.take():
                data = await run.journal.load_file(file.sha256) or b""
                content = await search.read_file(File(file.name, data), images.MAX_BYTES // len(run.task.files))
    except ToolError as error:
        raise InvalidTaskError(f"The file {file.name} cannot be used. {error}") from None
    parts = [Document(content.text, file.name, f"file:{file.name}"), *content.images]
    return await off_loop(lambda: run.finished(step, "ok", content=parts), is_slow=True)


async def parts_with_files(run: RunState, tool: str, result: WithFiles) -> list[Part]:
    """One text, in which each file is described with what it says; then their images, and the files themselves."""
    fields = run.agent.visible_fields(tool)
    parts: list[Part] = [Data(result.value)]
    for described, file in result.files:
        parts.append(await off_loop(partial(_attachment, run, file), is_slow=True))
        try:
            content = await search.read_file(file, images.MAX_BYTES // len(result.files))
        except (ToolError, OSError):  # the call has been made, whatever becomes of reading its files
            described["note"] = "It is stored with the run. Its content cannot be shown."
            continue
        if content.text:
            described["text"] = content.text[:MAX_RESULT_CHARS]
        if len(content.text) > MAX_RESULT_CHARS:
            described["note"] = f"Its text is cut after {MAX_RESULT_CHARS:,} characters."
        if not fields or _holds(reduce(visible_part, fields, result.value), described):
            parts += content.images
    return parts


def _holds(value: object, wanted: object) -> bool:
    """That very object, and not one that is equal to it."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is wanted or any(_holds(item, wanted) for item in items)


def _attachment(run: RunState, file: File) -> Attachment:
    """A text file is masked like any text that readers get. Other files cannot be."""
    if format_of(file) in (TEXT, HTML):
        with suppress(UnicodeError):
            text = file.data.decode()
            if (shown := mask(storable(text, run.secrets), run.agent.masking)) != text:
                file = File(file.name, shown)
    return Attachment(file.name, file.media_type, len(file.data), file.sha256, file.data)
