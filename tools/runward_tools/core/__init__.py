"""What a tool is: the decorator, schemas, arguments and results."""

import lazy_loader

# These load on first use, so that defining a tool does not wait for griffe and jsonschema.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
