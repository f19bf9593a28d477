"""How commands get at the project."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runward.client.clients import Client
    from runward.client.service import RunService


def open_client() -> "Client":
    from runward.client.clients import Client

    return Client()


def open_service() -> "RunService":
    """For commands that load users' tools, which expect to find the project's .env in their environment."""
    from runward.client.service import RunService
    from runward.settings.project import Project

    project = Project()
    os.environ.update(project.variables)
    return RunService(project)
