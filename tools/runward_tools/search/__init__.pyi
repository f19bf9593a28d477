from .backends import open_search as open_search
from .settings import SearchSettings as SearchSettings
