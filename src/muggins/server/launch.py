"""Starts the server, and the browser."""

import errno
import gc
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from muggins.record import MOST_BYTES
from muggins.rules.errors import MugginsError
from muggins.server.app import make_app
from muggins.server.room import House
from muggins.server.store import Store

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(host: str, port: int, data: Path, *, browser: bool, seed: int | None) -> None:
    with _listen(host, port) as listener, closing(Store(data)) as store:
        _, port, *_ = listener.getsockname()
        address = _page_address(host, port)
        print(f"Muggins is at {address}  (Ctrl-C stops it; games are kept in {data})", flush=True)
        if browser:
            # The port already takes connections, so the browser can start while the server does.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(
            make_app(House(store, seed), host),
            log_level="warning",
            lifespan="off",
            ws="websockets-sansio",
            ws_max_size=MOST_BYTES + 1,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        gc.freeze()  # or a full collection now and then walks all that was imported, mid-move
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise MugginsError(
                f"port {port} is in use. If Muggins is already running, open "
                f"{_page_address(host, port)}; otherwise choose another port with --port"
            ) from error
        raise MugginsError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, the second of two quick messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _page_address(host: str, port: int) -> str:
    host = EVERY_ADDRESS.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
