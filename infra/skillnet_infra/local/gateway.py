"""CloudFront: one origin for the web app, the API and the socket."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from threading import Event

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from skillnet.base.db import failures
from skillnet_functions.catalog import API_PREFIX, SOCKETS
from skillnet_infra.assets import WEB_APP
from skillnet_infra.local import disk
from skillnet_infra.local.address import Address
from skillnet_infra.local.backend import Backend
from skillnet_infra.local.controls import control_routes
from skillnet_infra.local.embedder import Embedder
from skillnet_infra.local.forks import routes_by_function
from skillnet_infra.local.http_api import api_routes, default_route
from skillnet_infra.local.mailbox import outbox_routes
from skillnet_infra.local.socket_api import SocketApi
from skillnet_infra.local.triggers import Triggers
from skillnet_infra.page_headers import page_headers


class _WebApp(StaticFiles):
    def __init__(self, headers: Mapping[str, str]) -> None:
        super().__init__(directory=WEB_APP, check_dir=False)
        self._headers = headers

    async def check_config(self) -> None:
        """The API is of use without a built web app, so its absence is only a 404."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_a_screen = not PurePosixPath(path).suffix
        response = await super().get_response("index.html" if is_a_screen else path, scope)
        response.headers.update(self._headers)
        hashed = path.startswith("assets/")
        response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response


class Gateway:
    """Under the address's secret path are `@connections`, the embedder and the controls."""

    def __init__(
        self, backend: Backend, triggers: Triggers, embedder: Embedder, address: Address
    ) -> None:
        added_headers = address.added_headers()
        self.ready = Event()
        self._data = backend.data
        sockets = SocketApi(backend.lambdas[SOCKETS.name], added_headers)
        private = [
            Route("/@connections/{socket_id}", sockets.push, methods=["POST"]),
            *embedder.routes(),
            *control_routes(backend, triggers, sockets),
        ]
        self._app = Starlette(
            routes=[
                Mount(address.private_path, routes=private),
                *outbox_routes(backend, address.outbox_path),
                *api_routes(routes_by_function(), backend.lambdas, added_headers),
                default_route(backend.lambdas, added_headers),
                WebSocketRoute("/ws", sockets.serve),
            ]
        )
        self._app.router.redirect_slashes = False
        self._web_app = _WebApp(page_headers([backend.cloud.endpoint]))
        self._app.router.default = self._unrouted

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == f"{API_PREFIX}/health" and not self.ready.is_set():
            detail = {"code": "starting", "message": "The stage is still starting."}
            await JSONResponse({"detail": detail}, 503, {"retry-after": "1"})(scope, receive, send)
        elif scope["path"].startswith(API_PREFIX) and disk.is_full(self._data):
            full = failures.refusal("disk_full")
            detail = {"code": full.code, "message": full.message}
            await JSONResponse({"detail": detail}, full.status)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _unrouted(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = self._web_app if scope["type"] == "http" else self._app.router.not_found
        await serve(scope, receive, send)
