"""How commands open the project."""

import os
from contextlib import closing

from runward.client.service import RunService


def open_service() -> closing[RunService]:
    service = RunService()
    os.environ.update(service.project.variables)  # users' tools expect the project's .env in their environment
    return closing(service)
