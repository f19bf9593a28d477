"""The text of a Word or Excel file. Runs in a child process."""

from io import BytesIO
from zipfile import ZipFile

from runward_tools.core.files import WORD
from runward_tools.core.plain_json import MAX_CHARACTERS
from runward_tools.search.pages.excel import MAX_CELLS, TooLargeError, excel_text
from runward_tools.search.pages.page import Page
from runward_tools.search.pages.processes import Parsed, serve
from runward_tools.search.pages.word import word_text


def parse(request: tuple[str, bytes]) -> Parsed:
    media_type, data = request
    try:
        return Page((word_text if media_type == WORD else excel_text)(_unpacked(data)).strip())
    except TooLargeError:
        return f"It holds more than {MAX_CELLS:,} cells or {MAX_CHARACTERS:,} characters. Split it."
    except Exception:  # a damaged file can make its reader raise nearly anything
        return "It is damaged. Save it again as docx or xlsx."


def _unpacked(data: bytes) -> BytesIO:
    """No part is read beyond its stated size, which is the size that was checked."""
    with ZipFile(BytesIO(data)) as packed, ZipFile(plain := BytesIO(), "w") as stored:
        for name in dict.fromkeys(packed.namelist()):
            with packed.open(name) as part:
                stored.writestr(name, part.read(packed.getinfo(name).file_size))
    return plain


if __name__ == "__main__":
    serve(parse)
