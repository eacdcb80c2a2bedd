"""The games and house rules on the page's menu, each with a line that explains it."""

from typing import Any, NamedTuple

from muggins.bots import LEVELS
from muggins.picture.captions import deal_noun
from muggins.rules.options import PRESETS, TRAIN_HANDS, Rules, spell
from muggins.rules.tiles import SET_NAMES, full_set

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
        "",  # it depends on the game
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
        "noun": deal_noun(rules),
        "players": {top: _table_sizes(rules, top) for top in options["set"].numbers},
        "usual": {name: spell(value) for name, value in rules.options.items()},
        "singleDeal": {"rounds": "1"} if rules.has_trains else {"target": "0"},
        "houseRules": [_rule(rules, name) for name in options if name != "players"],
    }


def _table_sizes(rules: Rules, top: int) -> list[int]:
    if rules.has_trains:
        return list(TRAIN_HANDS[top])
    return [rules.players] if rules.teams else list(PRESETS[rules.game].options["players"].numbers)


def _about_set(rules: Rules, top: int) -> str:
    seats = f", for up to {max(TRAIN_HANDS[top])} players" if rules.has_trains else ""
    return f"{SET_NAMES[top].capitalize()} has {len(full_set(top))} tiles{seats}."


def _rule(rules: Rules, name: str) -> dict[str, Any]:
    option = PRESETS[rules.game].options[name]
    label, explains, choices = HOUSE_RULES[name]
    if name == "set":
        explains = " ".join(_about_set(rules, top) for top in option.numbers)
    rule: dict[str, Any] = {"name": name, "label": label, "explains": explains}
    if isinstance(option.numbers, range):
        return rule
    values = map(str, (*option.words, *option.numbers))
    return rule | {"choices": [(v, choices[v] if choices else v.capitalize()) for v in values]}
