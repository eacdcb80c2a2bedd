"""The advisor's routes. They keep nothing: the page posts its record with every question."""

import threading
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError

from muggins.record import loads
from muggins.rules.errors import MugginsError
from muggins.server.advisor_record import Entry, Seating, begun, entered, undone, your_seat
from muggins.server.advisor_scene import advisor_scene
from muggins.server.background import in_background
from muggins.server.story import Cast, sentence

MOST_KB = 200

router = APIRouter(prefix="/page/advisor")
_thinking = threading.Lock()
Asked = TypeVar("Asked", bound=BaseModel)


class Question(BaseModel):
    record: str
    aspect: float = Field(default=2, ge=0.2, le=8)
    entry: Entry | None = None


@router.post("/start")
async def start(request: Request) -> JSONResponse:
    return await _answer(request, Seating, lambda seating: {"record": begun(seating)})


@router.post("/scene")
async def scene(request: Request) -> JSONResponse:
    """The table as the record leaves it, after the entry if there is one."""

    def work(asked: Question) -> dict[str, Any]:
        record, match = asked.record, loads(asked.record)
        if asked.entry:
            record, match = entered(record, match, asked.entry)
        return {"record": record, "scene": advisor_scene(match, asked.aspect), "picked": []}

    return await _answer(request, Question, work)


@router.post("/undo")
async def undo(request: Request) -> JSONResponse:
    def work(asked: Question) -> dict[str, Any]:
        record, tiles = undone(asked.record)
        earlier = advisor_scene(loads(record), asked.aspect)
        return {"record": record, "scene": earlier, "picked": tiles}

    return await _answer(request, Question, work)


@router.post("/coach/{panel}")
async def coach(panel: Literal["analysis", "tracker"], request: Request) -> JSONResponse:
    def work(asked: Question) -> dict[str, Any]:
        from muggins.server.coaching import PANELS  # noqa: PLC0415

        match = loads(asked.record)
        you = your_seat(match)
        with _thinking:
            return PANELS[panel](match.view(you), Cast(match, you))

    return await _answer(request, Question, work)


async def _answer(
    request: Request, form: type[Asked], work: Callable[[Asked], dict[str, Any]]
) -> JSONResponse:
    try:
        asked = await _read(request, form)
        return JSONResponse(await in_background(lambda: work(asked)))
    except MugginsError as error:
        return JSONResponse({"refused": sentence(str(error))}, 400)


async def _read(request: Request, form: type[Asked]) -> Asked:
    body = b""
    async for piece in request.stream():
        body += piece
        if len(body) > MOST_KB * 1000:
            raise MugginsError(f"the advisor keeps {MOST_KB} kB at most: save, and start anew")
    try:
        return form.model_validate_json(body)
    except ValidationError as error:
        raise MugginsError("the server did not understand that: reload the page") from error
