"""Who leads, the games, the sets and the usual questions. The rules supply every figure."""

from typing import Any

from muggins.rules.opening import lead_rank
from muggins.rules.options import PRESETS, TRAIN_HANDS, Rules
from muggins.rules.tiles import SET_NAMES, full_set
from muggins.rules.words import listed
from muggins.server.learn.steps import SMALLEST_SCORE, USUAL
from muggins.server.menu import GAMES

TRAIN, PARTNERS, BLOCK, TIPS = map(Rules.of, ("mexican-train", "partners", "block", "american"))
TABLE_SIZES = PRESETS[USUAL.game].options["players"].numbers
LEADS_SHOWN = 3

ABOUT = GAMES | {
    "partners": "Teams: you and the player opposite share a score. Every tile is dealt, nobody "
    "draws, and when either of you goes out you both win.",
    "mexican-train": "Everybody builds a train from a central double, and anybody may add to the "
    "Mexican train. If you cannot play, draw a tile; if you still cannot, a marker opens your "
    "train to the others. A double must be covered at once. Pips left in hand count against you.",
}


def reference() -> dict[str, Any]:
    return {
        "leads": _leads(),
        "games": [_game(Rules.of(game)) for game in ABOUT],
        "sets": [_set(top) for top in SET_NAMES],
        "questions": [{"title": asked, "text": answer} for asked, answer in _answers().items()],
    }


def _leads() -> list[dict[str, Any]]:
    ranked = sorted(full_set(USUAL.set), key=lead_rank, reverse=True)
    doubles = [str(tile) for tile in ranked if tile.is_double]
    others = [str(tile) for tile in ranked if not tile.is_double]
    ways: tuple[tuple[str, str, list[str]], ...] = (
        ("The highest double", "Its holder must lead it. This is the usual way.", doubles),
        (
            "No double dealt?",
            "The tile with the most pips is led, and the larger half settles a tie.",
            others,
        ),
        (
            "By lot",
            f"In “{TIPS.title}”, each player turns up a tile before the shuffle. The most pips "
            "wins the right to lead anything. A coin does just as well.",
            [],
        ),
        (
            "In later deals",
            f"Mostly the same again, but in {PARTNERS.title} and “{TIPS.title}” the last winner "
            f"leads. In {TRAIN.title}, the first move passes round the table.",
            [],
        ),
    )
    return [{"title": way, "text": text, "tiles": tiles[:LEADS_SHOWN]} for way, text, tiles in ways]


def _game(rules: Rules) -> dict[str, Any]:
    sizes = PRESETS[rules.game].options["players"].numbers
    players = rules.players if rules.teams else f"{min(sizes)} to {max(sizes)}"
    goal = f"Lowest after {rules.rounds} rounds" if rules.has_trains else f"First to {rules.target}"
    facts = [f"{players} players", SET_NAMES[rules.set].capitalize(), goal]
    return {"title": rules.title, "text": ABOUT[rules.game], "facts": facts}


def _set(top: int) -> dict[str, Any]:
    tiles = full_set(top)
    facts = [
        f"{len(tiles)} tiles",
        f"{sum(tile.pips for tile in tiles)} pips",
        f"Each number on {sum(top in tile for tile in tiles)}",
    ]
    text = f"In the line games, hands of {_hands(top)}."
    if top in TRAIN_HANDS:
        text += f" Seats up to {max(TRAIN_HANDS[top])} at {TRAIN.title}."
    title = SET_NAMES[top].capitalize()
    return {"title": title, "text": text, "tiles": [str(max(tiles))], "facts": facts}


def _hands(top: int) -> str:
    """`7 for 2 players and 5 for 3 or 4 players`."""
    tables: dict[int, list[int]] = {}
    for players in TABLE_SIZES:
        tables.setdefault(Rules.of(set=top, players=players).hand_size, []).append(players)
    return listed((f"{hand} for {listed(sizes)} players" for hand, sizes in tables.items()), "and")


def _answers() -> dict[str, str]:
    return {
        "How many tiles does each player take?": (
            f"With a {SET_NAMES[USUAL.set]} set, {_hands(USUAL.set)}. Partners take "
            f"{PARTNERS.hand_size} each. In {TRAIN.title}, {TRAIN.players} players take "
            f"{TRAIN.hand_size} each, and a bigger table takes fewer."
        ),
        "Must I play if I can?": (
            "Yes. You may draw only when nothing fits, and pass only when you can neither play "
            "nor draw. Which tile, and which end, is up to you."
        ),
        "What is the spinner?": (
            "The first double laid, in the games that have one. When both its sides are covered, "
            "its top and bottom open as new ends. No later double branches."
        ),
        "Who wins a blocked deal?": (
            f"The side with the fewest pips, and nobody if that is tied. In {BLOCK.title} the "
            f"winner takes all the opponents' pips; in {USUAL.title}, only the difference, "
            f"rounded to the nearest {SMALLEST_SCORE}."
        ),
        "What does “muggins” mean?": (
            "It is an old call. If you made a score and failed to claim it, an opponent could "
            "cry “Muggins!” and take the points. Here the table counts for you, so you are safe."
        ),
        "Where does the game come from?": (
            "Numbered tiles were played in China long before dominoes appeared in Italy and "
            "France, in the eighteenth century."
        ),
    }
