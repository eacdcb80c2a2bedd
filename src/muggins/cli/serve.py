"""`muggins serve`."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 6655,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    seed: Annotated[int | None, typer.Option(help="Repeatable deals and opponents.")] = None,
) -> None:
    """Open the table. This is what `muggins` alone does."""
    # The server takes longer to import than other commands take to run.
    from platformdirs import user_data_path  # noqa: PLC0415

    from muggins.server.launch import run  # noqa: PLC0415

    run(host, port, data or user_data_path("muggins", appauthor=False), browser=browser, seed=seed)
