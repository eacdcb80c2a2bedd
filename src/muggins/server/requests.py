"""What the page may ask. These messages are private to the page and its server."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from muggins.rules.errors import MugginsError

LONGEST_REQUEST = 4096
Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,64}$")]


class Hello(BaseModel):
    """Sent first, and again when the felt changes shape or the pace is changed."""

    type: Literal["hello"]
    browser: Secret
    aspect: float = Field(ge=0.2, le=8)
    pace: float = Field(ge=0, le=10)


class NewMatch(BaseModel):
    type: Literal["new"]
    game: str
    options: dict[str, str | int | bool]
    level: str


class Sit(BaseModel):
    type: Literal["sit"]
    table: Secret
    token: Secret


class Play(BaseModel):
    type: Literal["play"]
    state: int
    move: str


class NextDeal(BaseModel):
    type: Literal["next"]
    state: int


class TakeBack(BaseModel):
    type: Literal["take-back"]
    state: int
    to_a_tile: bool = False


class Ask(BaseModel):
    type: Literal["hint", "save", "chain"]


class Coach(BaseModel):
    type: Literal["coach"]
    panel: Literal["analysis", "tracker", "review"]


class Step(BaseModel):
    """Go to a position of the record that is open."""

    type: Literal["step"]
    deal: int = Field(ge=1)
    moves: int = Field(ge=0)
    face_up: bool = True


class Revisit(BaseModel):
    """Step through the finished deals of one of the browser's tables, or play on at it."""

    type: Literal["review", "resume"]
    table: Secret


class TryAgain(BaseModel):
    """Play on at a new table from the position of the record that is open."""

    type: Literal["again"]
    level: str


class AskHistory(BaseModel):
    type: Literal["history"]


Request = (
    Hello
    | NewMatch
    | Sit
    | Play
    | NextDeal
    | TakeBack
    | Ask
    | Coach
    | Step
    | Revisit
    | TryAgain
    | AskHistory
)
_READER: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def read_request(text: str) -> Request:
    if len(text) > LONGEST_REQUEST:
        raise MugginsError(f"a request may have {LONGEST_REQUEST} characters at most")
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise MugginsError("the server did not understand that: reload the page") from error
