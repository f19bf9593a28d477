"""`RunService`, the one facade under the CLI, the HTTP API and the Python clients, and those clients."""

import lazy_loader

# Importing `Client` does not load the database libraries; making the first one does.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
