"""Programs written against what release 0.1.0 documents. They must pass unchanged on every later release.

They use nothing private, and allow for names, keys and columns that were added since.
"""
