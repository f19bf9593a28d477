"""The application: its routes, its errors and the headers of every answer."""

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from runward.client.service import RunService
from runward.web import approvals, runs, scores, signals, status, viewer
from runward.web.live import Watches
from runward.web.openapi import PROBLEMS, DocumentedApp
from runward.web.problems import answer_errors_with_problems

# A route that sets one of these itself keeps its own value.
DEFAULT_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def create_app(service: RunService, *, on_loopback: bool) -> FastAPI:
    """Only a server `on_loopback` serves without a key, and only until the first one is made."""
    app = DocumentedApp(
        title="Runward",
        version="1",
        docs_url=None,  # both of FastAPI's pages load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        responses=PROBLEMS,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.state.on_loopback = on_loopback
    app.state.watches = Watches(service.database)
    for routes in (runs, scores, approvals, signals, status):
        app.include_router(routes.router)
    for router in viewer.ROUTERS:
        app.include_router(router, include_in_schema=False)
    answer_errors_with_problems(app)
    app.add_middleware(_DefaultHeaders)
    return app


class _DefaultHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)
