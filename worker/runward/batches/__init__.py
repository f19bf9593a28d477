"""Batches, which are one task for each row of a file, and the schedules that start tasks and batches."""

import lazy_loader

# openpyxl is slow to import, and most batches are text files.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
