from . import docstring as docstring
from . import validation as validation
