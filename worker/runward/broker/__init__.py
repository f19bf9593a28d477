"""The broker. A message only wakes a worker or hands over a task: the database owns every run."""

import lazy_loader

# kombu is slow to import, and a client that only reads runs never needs it.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
