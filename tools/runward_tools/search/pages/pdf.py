"""The text of a PDF. Runs in a child process."""

import time
from io import BytesIO

import pypdf

from runward_tools.search.pages.processes import Parsed, serve

MAX_PAGES = 1000
MAX_SECONDS = 30


def parse(data: bytes) -> Parsed:
    deadline = time.monotonic() + MAX_SECONDS
    texts: list[str] = []
    try:
        reader = pypdf.PdfReader(BytesIO(data))
        for page in reader.pages:
            if len(texts) == MAX_PAGES or time.monotonic() > deadline:
                texts.append(f"[Only the first {len(texts)} of {len(reader.pages)} pages were read.]")
                break
            texts.append(page.extract_text())
        title = reader.metadata.title if reader.metadata else None
    except pypdf.errors.FileNotDecryptedError:
        return "The PDF needs a password."
    except Exception as error:  # a damaged file can make pypdf raise nearly anything
        return f"The PDF could not be read ({error})."
    return _storable("\n\n".join(texts)), _storable(title) if isinstance(title, str) else None


def _storable(text: str) -> str:
    """A font with a broken character map yields NULs and lone surrogates."""
    return text.replace("\0", "").encode(errors="replace").decode()


if __name__ == "__main__":
    serve(parse)
