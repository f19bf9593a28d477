from . import connection as connection
from .server import McpServer as McpServer
from .settings import McpSettings as McpSettings
