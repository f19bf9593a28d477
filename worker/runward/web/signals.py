"""/v1/signals."""

from typing import Annotated

from fastapi import APIRouter, Depends

from runward.contract import Name, Signal
from runward.web.access import Submitter
from runward.web.bodies import JsonBody, read_body

router = APIRouter(prefix="/v1/signals", tags=["signals"])
_ANY_JSON = {"requestBody": {"required": False, "content": {"application/json": {"schema": {}}}}}


@router.post("/{name:path}", openapi_extra=_ANY_JSON)
def send_signal(
    caller: Submitter,
    payload: JsonBody,
    sent: Annotated[bytes, Depends(read_body)],
    name: str,
    tenant: Name | None = None,
) -> Signal:
    """Wake the tenant's runs that wait for this signal, or keep it for the first that will. The body is its payload."""
    return caller.service.signal(name, payload if sent else None, tenant, caller.name)
