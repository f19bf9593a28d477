"""Writes invoices.csv, with one row for each PDF in inbox/."""

import csv
from pathlib import Path

with Path("invoices.csv").open("w", encoding="utf-8", newline="") as file:
    pdfs = sorted(path for path in Path("inbox").rglob("*") if path.suffix.lower() == ".pdf")
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows([["file"], *([path.as_posix()] for path in pdfs)])
