from . import schemas as schemas
