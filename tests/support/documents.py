"""Small files of each kind that a task may carry."""

import random
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image
from pypdf import PdfWriter


def picture(size=(40, 30), kind="PNG", *, colour="red", noisy=False, **options):
    image = Image.new("RGB", size, colour)
    if noisy:  # which does not compress
        image.frombytes(random.Random(0).randbytes(3 * size[0] * size[1]))
    image.save(output := BytesIO(), kind, **options)
    return output.getvalue()


def joined(*pdfs):
    writer = PdfWriter()
    for each in pdfs:
        writer.append(BytesIO(each))
    writer.write(output := BytesIO())
    return output.getvalue()


def zipped(parts):
    with ZipFile(output := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()


def word(body, **other_parts):
    space = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    parts = {"document": body, **other_parts}
    return zipped({f"word/{name}.xml": f"<body {space}>{xml}</body>" for name, xml in parts.items()})


def excel(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(output := BytesIO())
    return output.getvalue()
