from . import postgresql as postgresql
from . import upgrade as upgrade
