"""The routes: the page, its menu, and its WebSocket."""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from fastapi.staticfiles import StaticFiles

from muggins.server.advisor import router as advisor_router
from muggins.server.guard import Guard
from muggins.server.guest import Guest
from muggins.server.learn import router as learn_router
from muggins.server.menu import menu
from muggins.server.room import House

PAGE = Path(__file__).parents[1] / "web"


def make_app(house: House, host: str) -> FastAPI:
    # The system table may lack these, or have .js down as plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/webp", ".webp")
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, host=host)
    app.get("/page/menu")(menu)
    app.include_router(advisor_router)
    app.include_router(learn_router)

    @app.websocket("/page/socket")
    async def converse(socket: WebSocket) -> None:
        await socket.accept()
        guest = Guest(house)
        # Sending has a task of its own, so that a stalled page holds up nobody else.
        sending = asyncio.create_task(_deliver(guest, socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                file = message.get("bytes")
                await guest.hear(message["text"] if file is None else file)
        finally:
            guest.leave()
            sending.cancel()

    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return app


async def _deliver(guest: Guest, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            await socket.send_json(await guest.next_message())
