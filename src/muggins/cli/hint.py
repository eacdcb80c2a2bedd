"""`muggins hint`."""

import json
from typing import Annotated

import typer

from muggins.bots import bot as make_bot
from muggins.cli import options as shared
from muggins.cli.files import file_in_words, read_match
from muggins.rules.errors import MugginsError


def hint(
    file: Annotated[str, typer.Argument(help="A record; - is standard input.")],
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="Whose move to give.")] = "master",
    seed: Annotated[int, typer.Option(metavar="N", help="For the search.")] = 0,
    as_json: shared.AsJson = False,
) -> None:
    """Advise the seat to move in a record, from what that seat can see."""
    match, adviser = read_match(file), make_bot(bot, seed)
    if match.turn is None:
        cause = (
            "the deal is over" if match.deals and match.deal.over else "it does not say who leads"
        )
        raise MugginsError(f"{file_in_words(file)}: nobody is to move, since {cause}")
    if not match.legal_moves:
        raise MugginsError(
            f"{file_in_words(file)}: seat {match.turn} is to move, and its hand is hidden"
        )
    from muggins.cli.advice import Advice  # noqa: PLC0415  # it loads the engine

    advice = Advice.of(match, adviser, seed)
    if as_json:
        typer.echo(json.dumps(advice.as_data()))
    else:
        advice.show()
