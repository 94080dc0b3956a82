"""The HTTP server on loopback. It holds many shops, and an API key chooses one."""

import asyncio
import socket
import threading
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Self
from urllib.parse import parse_qsl, unquote, unquote_plus

import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from casework.contracts.errors import CaseworkError
from casework.sandbox import recharge, store_api, stripe_billing, stripe_customers, stripe_payments
from casework.sandbox.books import Reply, new_id
from casework.sandbox.exchange import Exchange, error
from casework.sandbox.shop import Shop
from casework.sandbox.wire import Asked, Endpoint
from casework.sandbox.world import World


class _Droppable(H11Protocol):
    """Hands each request its connection, because ASGI has no way to hang up without an answer."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {"connection": transport}


def _response(reply: Reply) -> Response:
    return JSONResponse(reply.body, reply.status)


async def _answered(request: Request, reply: Reply | None) -> Response:
    if reply:
        return _response(reply)
    request.state.connection.abort()
    await request.receive()  # Returns once uvicorn has seen the connection go.
    return Response()


class Sandbox:
    def __init__(self, port: int = 0) -> None:
        self._port = port
        self._shops: dict[str, Shop] = {}
        self._lock = threading.Lock()
        endpoints = [
            e
            for face in (stripe_payments, stripe_billing, stripe_customers, store_api, recharge)
            for e in face.ENDPOINTS
        ]
        self._router = Router(
            [
                *(Route(e.path, self._handler(e), methods=[e.method]) for e in endpoints),
                Route("/admin/oauth/access_token", self._shopify, methods=["POST"]),
                Route("/admin/api/2026-07/graphql.json", self._shopify, methods=["POST"]),
            ],
            redirect_slashes=False,
            default=_response(error(404, "unknown_path", "The sandbox has no such endpoint.")),
        )

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    def __enter__(self) -> Self:
        try:
            listener = socket.create_server(("127.0.0.1", self._port), backlog=2048)
        except (OSError, OverflowError):
            raise CaseworkError(f"The sandbox cannot listen on port {self._port}; choose another.") from None
        # Connections inherit this. Without it each reply's body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._port = listener.getsockname()[1]
        config = uvicorn.Config(
            self._app,
            interface="asgi3",
            http=_Droppable,
            ws="none",
            lifespan="off",
            log_config=None,
            proxy_headers=False,
            # Longer than any client keeps an idle connection, so that none is closed under a request.
            timeout_keep_alive=120,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            time.sleep(0.002)
        return self

    def __exit__(self, *exception: object) -> None:
        self._server.should_exit = True
        self._thread.join()

    def open_shop(
        self,
        world: World,
        *,
        state_file: Path | None = None,
        api_key: str | None = None,
        webhook_secret: str | None = None,
    ) -> Shop:
        """With a `state_file`, the books are saved after each change and outlast the process."""
        api_key = api_key or new_id("sk_test")
        with self._lock:
            if api_key in self._shops:
                raise CaseworkError("A shop with this API key is already open; close it first.")
            shop = self._shops[api_key] = Shop(
                world,
                api_key=api_key,
                webhook_secret=webhook_secret or new_id("whsec"),
                state_file=state_file,
            )
        return shop

    def close_shop(self, shop: Shop) -> None:
        with self._lock:
            self._shops.pop(shop.api_key, None)

    async def _app(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Routes match the path as it was sent, so that an escaped slash stays inside its id.
        await self._router({**scope, "path": scope["raw_path"].decode("ascii")}, receive, send)

    def _handler(self, endpoint: Endpoint) -> Callable[[Request], Awaitable[Response]]:
        async def handle(request: Request) -> Response:
            header = "x-recharge-access-token" if endpoint in recharge.ENDPOINTS else "authorization"
            shop = self._shops.get(request.headers.get(header, "").removeprefix("Bearer "))
            if shop is None:
                return _response(error(401, "invalid_api_key", "The API key is not valid."))
            try:
                body = await request.body()
            except ClientDisconnect:
                return Response(status_code=400)
            unescaped = (
                unquote_plus if endpoint.path.startswith("/v1/") else unquote
            )  # as Stripe's SDK escapes
            form = body if body and endpoint.path.startswith("/v1/") else request.scope["query_string"]
            asked = Asked(
                path={name: unescaped(value) for name, value in request.path_params.items()},
                params=dict(parse_qsl(form.decode(errors="replace"), keep_blank_values=True)),
                body=body,
                key=request.headers.get("idempotency-key", ""),
            )
            return await _answered(request, await Exchange(shop, endpoint, asked).reply())

        return handle

    async def _shopify(self, request: Request) -> Response:
        from casework.sandbox import shopify_api  # its GraphQL parser is slow to import

        try:
            body = await request.body()
        except ClientDisconnect:
            return Response(status_code=400)
        if request.scope["path"].endswith("access_token"):
            form = dict(parse_qsl(body.decode(errors="replace")))
            return _response(shopify_api.grant(self._shops.get(form.get("client_id", "")), form))
        token = request.headers.get("x-shopify-access-token", "")
        shop = self._shops.get(token.rpartition(".")[0])
        return await _answered(request, await shopify_api.serve(shop, token, body))
