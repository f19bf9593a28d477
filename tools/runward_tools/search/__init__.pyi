from .backends import open_search as open_search
from .pages.attachments import read_file as read_file
from .settings import SearchSettings as SearchSettings
