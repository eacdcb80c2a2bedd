"""What the Learn page asks for. Nothing is kept between requests."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query

from muggins.rules.errors import MugginsError
from muggins.rules.words import quoted
from muggins.server.background import in_background
from muggins.server.learn.ideas import IDEAS
from muggins.server.learn.lesson import Lesson
from muggins.server.learn.reference import reference
from muggins.server.learn.steps import STEPS
from muggins.server.learn.trying import tried
from muggins.server.story import sentence

LESSONS = {lesson.key: lesson for lesson in (*STEPS, *IDEAS)}
MOST_MOVES = 20

router = APIRouter(prefix="/page/learn")


@router.get("")
def contents() -> dict[str, Any]:
    return {"steps": list(map(_words, STEPS)), "ideas": list(map(_words, IDEAS)), **reference()}


def _words(lesson: Lesson) -> dict[str, str]:
    return {"key": lesson.key, "title": lesson.title, "text": lesson.text, "task": lesson.task}


@router.get("/positions/{key}")
def position(
    key: str,
    move: Annotated[list[str], Query(max_length=MOST_MOVES, default_factory=list)],
    aspect: Annotated[float, Query(ge=0.2, le=5)] = 1.5,
) -> dict[str, Any]:
    if key not in LESSONS:
        raise HTTPException(404, f"There is no lesson called {quoted(key)}.")
    try:
        return tried(LESSONS[key], move, aspect)
    except MugginsError as error:
        raise HTTPException(400, sentence(str(error))) from error


@router.get("/odds")
async def odds() -> list[dict[str, Any]]:
    return await in_background(_tile_odds)


@router.get("/blocks")
async def blocks() -> list[dict[str, Any]]:
    return await in_background(_block_rates)


# The lab brings NumPy with it, so it is imported late and off the event loop.
def _tile_odds() -> list[dict[str, Any]]:
    from muggins.server.learn.charts import tile_odds  # noqa: PLC0415

    return tile_odds()


def _block_rates() -> list[dict[str, Any]]:
    from muggins.server.learn.charts import block_rates  # noqa: PLC0415

    return block_rates()
