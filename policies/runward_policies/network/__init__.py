"""Rules about the hosts and addresses that a tool may reach."""

import lazy_loader

# `suffixes` loads on first use: tldextract is slow to import, and only allow-lists need it.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
