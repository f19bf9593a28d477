"""Small PDFs with real text in them."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject, NumberObject, TextStringObject


def pdf(*pages, title=None, password=None, algorithm=None, annotations=()):
    writer = PdfWriter()
    font = _dictionary(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for text in pages:
        page = writer.add_blank_page(600, 800)
        page[NameObject("/Resources")] = _dictionary(Font=_dictionary(F1=font))
        content = DecodedStreamObject()
        content.set_data(f"BT /F1 12 Tf 50 700 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    for annotation in annotations:
        writer.add_annotation(0, _object(annotation))
    if title:
        writer.add_metadata({"/Title": title})
    if password is not None:
        writer.encrypt(password, "owner", algorithm=algorithm)
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def _object(value):
    if isinstance(value, dict):
        return _dictionary(**{name: _object(each) for name, each in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_object, value))
    return (NumberObject if isinstance(value, int) else NameObject if value[:1] == "/" else TextStringObject)(value)


def _dictionary(**entries):
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in entries.items()})
