"""Keeps other sites from driving this server through a visitor's browser."""

import ipaddress
import re
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[0-9a-z_.-]+))(?::[0-9]{1,5})?")
SAFE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",  # so that an upgrade never mixes old modules with new
}


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_local(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


class Guard:
    """Refuses a foreign Host (a name rebound to this machine) and a foreign Origin."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._is_shared = not _is_local(host)
        machine = socket.gethostname().lower()
        self._names = {host.lower(), machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFE_HEADERS)
            await send(message)

        cause = None if scope["type"] == "lifespan" else self._objection(Headers(scope=scope))
        if cause is None:
            await self._app(scope, receive, send_safely)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(cause, 403)(scope, receive, send_safely)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        parts = HOST.fullmatch(host)
        if not parts or not self._answers_to(parts["six"] or parts["name"]):
            return "Muggins does not answer to that host name. Use the address that it printed."
        if headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return "Muggins takes no requests from other sites."
        return None

    def _answers_to(self, name: str) -> bool:
        # A bare address cannot be rebound, so a shared server takes any of them.
        return _is_local(name) or (self._is_shared and bool(name in self._names or _address(name)))
