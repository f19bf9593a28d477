from . import suffixes as suffixes
