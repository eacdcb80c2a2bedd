"""The games and house rules on the page's menu, each with a line that explains it."""

from typing import Any, NamedTuple

from muggins.bots import LEVELS
from muggins.rules.options import PRESETS, Option, Rules, spell
from muggins.rules.tiles import SET_NAMES

GAMES = {
    "fives": "Score when the open ends add up to a multiple of five.",
    "spinner": "The first double branches four ways; only the end of a deal scores.",
    "american": "All Fives where a spinner stops counting once both its sides are covered.",
    "draw": "Match the ends, draw when you cannot, and go out first.",
    "block": "No drawing: pass when you cannot play.",
    "partners": "Two against two with every tile dealt. North is your partner.",
    "mexican-train": "Build your own train and feed the open ones. The lowest total wins.",
}


class Wording(NamedTuple):
    label: str
    explains: str
    choices: dict[str, str] | None = None  # where a value's own spelling will not do


HOUSE_RULES = {
    "set": Wording(
        "Set",
        "Double-six has 28 tiles, double-nine 55 and double-twelve 91.",
        {str(top): name.capitalize() for top, name in SET_NAMES.items()},
    ),
    "teams": Wording("Teams", "With four players, those who sit opposite score together."),
    "hand": Wording("Tiles in a hand", "Leave it empty for the usual number at this table."),
    "draw": Wording(
        "Drawing",
        "What you do when none of your tiles fits.",
        {"none": "Never: pass", "one": "One tile", "until-fit": "Until one fits"},
    ),
    "reserve": Wording("Reserve", "Tiles that always stay in the boneyard."),
    "spinner": Wording(
        "Spinner",
        "The first double branches four ways. Its halves count until each is covered, or "
        "(tips only) until both its sides are.",
        {"none": "No spinner", "bare-halves": "Bare halves count", "tips": "Tips only"},
    ),
    "scoring": Wording(
        "Scoring",
        "Fives scores multiples of five in play; plain scores only when a deal ends.",
    ),
    "blocked": Wording(
        "Award for a block",
        "The lightest hand takes all the other pips, or only what each has over its own.",
    ),
    "opener": Wording(
        "Who leads",
        "The highest double must be led; a leader picked by lot may lay any tile.",
        {"highest-double": "Highest double", "draw-tile": "Draw for it", "coin": "Toss a coin"},
    ),
    "next-opener": Wording(
        "Who leads later deals",
        "Chosen as in the first deal, or the last winner with any tile.",
        {"same": "The same way", "winner": "Last winner"},
    ),
    "target": Wording("Target", "The points that win a match. With 0, deals go on without end."),
    "first-turn": Wording(
        "First turn",
        "One tile as in any turn, or as long a chain as you like on your own train.",
        {"one": "One tile", "chain": "A whole chain"},
    ),
    "double-blank": Wording("Double blank", "What 0-0 costs when it is left in your hand."),
    "rounds": Wording("Rounds", "Leave it empty for a round with each double as the engine."),
}


def menu() -> dict[str, Any]:
    return {"games": [_game(game) for game in GAMES], "levels": LEVELS}


def _game(game: str) -> dict[str, Any]:
    rules, options = Rules.of(game), PRESETS[game].options
    return {
        "game": game,
        "title": rules.title,
        "explains": GAMES[game],
        "players": [rules.players] if rules.teams else list(options["players"].numbers),
        "usual": {name: spell(value) for name, value in rules.options.items()},
        "singleDeal": {"rounds": "1"} if rules.has_trains else {"target": "0"},
        "houseRules": [_rule(name, each) for name, each in options.items() if name != "players"],
    }


def _rule(name: str, option: Option) -> dict[str, Any]:
    label, explains, choices = HOUSE_RULES[name]
    rule: dict[str, Any] = {"name": name, "label": label, "explains": explains}
    if isinstance(option.numbers, range):
        return rule
    values = map(str, (*option.words, *option.numbers))
    return rule | {"choices": [(v, choices[v] if choices else v.capitalize()) for v in values]}
