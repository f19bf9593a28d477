"""The readable text of a web page, a PDF or a plain file."""
