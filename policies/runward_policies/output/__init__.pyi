from . import identifiers as identifiers
from . import schemas as schemas
