"""The files that a task carries: how they are sent, checked and named in the stored task."""

from base64 import b64decode
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Literal

from pydantic import Field, WithJsonSchema, field_validator

from runward.errors import InvalidTaskError
from runward.problems import validated
from runward.text import SECRET_MARK, storable
from runward_policies.verdict import Rules
from runward_tools.core.files import HTML, MAX_FILES, MAX_FILES_BYTES, TEXT, File, format_of, problem_with

_CODECS = ("utf-8", "utf-16-le", "utf-16-be")


class _SentFile(Rules):
    name: str = Field(min_length=1)
    data: bytes

    @field_validator("data", mode="before")
    @classmethod
    def _decoded(cls, data: object) -> object:
        try:  # `base64` and MIME break it into lines
            return b64decode("".join(data.split()), validate=True) if isinstance(data, str) else data
        except ValueError:
            raise ValueError("is not base64; encode the file's bytes, and put nothing before them") from None


class _SentFiles(Rules):
    files: list[_SentFile]


class TaskFile(Rules):
    """A stored task names its files by their hashes. A sender cannot, or it could read another tenant's."""

    name: str
    sha256: str
    data: bytes = Field(b"", exclude=True, repr=False)  # only on its way in


FILES_AS_SENT = WithJsonSchema(
    {
        "type": "array",
        "maxItems": MAX_FILES,
        "items": {
            "type": "object",
            "required": ["name", "data"],
            "properties": {"name": {"type": "string"}, "data": {"type": "string", "contentEncoding": "base64"}},
        },
    }
)


def parse_files(sent: object, secrets: tuple[str, ...], unknown_fields: Literal["ignore"] | None) -> list[TaskFile]:
    if isinstance(sent, list | tuple):
        if any(isinstance(each, str | Path) for each in sent):
            fix = "File(path.name, path.read_bytes()) in Python, or {name, data} with the data in base64 in JSON"
            raise InvalidTaskError(f"A task carries its files' content, not their paths. Write {fix}.")
        if len(sent) > MAX_FILES:
            raise InvalidTaskError(f"The task has {len(sent)} files, and may have {MAX_FILES}. Split it.")
        sent = [{"name": each.name, "data": each.data} if isinstance(each, File) else each for each in sent]
    given = validated(_SentFiles, {"files": sent}, InvalidTaskError, "Invalid task: ", extra=unknown_fields).files
    require_files_fit(sum(len(each.data) for each in given))
    files = [_without_secrets(File(storable(each.name, secrets), each.data), secrets) for each in given]
    for file in files:
        if problem := problem_with(file):
            raise InvalidTaskError(f"The file {file.name} cannot be used. {problem}")
    return [TaskFile(name=file.name, sha256=file.sha256, data=file.data) for file in files]


def _without_secrets(file: File, secrets: tuple[str, ...]) -> File:
    for secret, codec in product(secrets, _CODECS) if format_of(file) in (TEXT, HTML) else ():
        file = File(file.name, file.data.replace(secret.encode(codec, "replace"), SECRET_MARK.encode(codec)))
    return file


def require_files_fit(size: int) -> None:
    if size > MAX_FILES_BYTES:
        raise InvalidTaskError(f"The task's files are larger than {MAX_FILES_BYTES >> 20} MB in all. Split the task.")


def no_vision(file_name: str, model: str) -> InvalidTaskError:
    return InvalidTaskError(
        f"The file {file_name} is an image or has scanned pages, and the model cannot see images. "
        f"If it can, set `vision: true` under models.{model} in runward.yaml. Otherwise send the file's text."
    )


def files_at(paths: Iterable[Path]) -> list[File]:
    """One task's files. No more is read than a task may carry."""
    files: list[File] = []
    room = MAX_FILES_BYTES
    for path in paths:
        try:
            with path.open("rb") as file:
                files.append(File(path.name, file.read(room + 1)))
        except OSError as error:
            raise InvalidTaskError(
                f"{path} cannot be read ({error.strerror}). Check the path and its rights."
            ) from None
        room -= len(files[-1].data)
        require_files_fit(MAX_FILES_BYTES - room)
    return files
