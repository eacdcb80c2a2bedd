import random

import pytest

import muggins
from muggins import Rules
from tests.support import random_rules


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("fives", "2 False until-fit bare-halves fives difference highest-double same 150"),
        ("spinner", "2 False until-fit bare-halves plain difference highest-double same 100"),
        ("american", "2 False until-fit tips fives total draw-tile winner 250"),
        ("draw", "2 False until-fit none plain total highest-double same 100"),
        ("block", "2 False none none plain total highest-double same 100"),
        ("partners", "4 True none none plain total highest-double winner 150"),
    ],
)
def test_a_preset_never_changes(game, options):
    values = Rules.of(game).options
    assert [values.pop(name) for name in ("set", "hand", "reserve")] == [6, "auto", 0]
    assert " ".join(map(str, values.values())) == options


def test_the_defaults_of_mexican_train():
    assert list(Rules.of("mexican-train").options.values()) == [12, 4, "auto", "one", 0, 13]
    assert Rules.of("mexican-train", set=9).rounds == 10


@pytest.mark.parametrize(
    ("game", "top", "sizes"),
    [
        ("fives", 6, [7, 5, 5]),
        ("fives", 9, [10, 10, 10]),
        ("fives", 12, [12, 12, 12]),
        ("mexican-train", 9, [12, 11, 10]),
        ("mexican-train", 12, [15, 15, 15, 11, 11, 10, 10]),
    ],
)
def test_an_auto_hand_depends_on_the_set_and_the_players(game, top, sizes):
    for players, size in enumerate(sizes, 2):
        assert muggins.new(game, set=top, players=players).view().hand_sizes == (size,) * players


def test_teams_hold_seven_each_and_sit_opposite():
    rules = Rules.of("partners")
    assert (rules.hand_size, rules.boneyard_size) == (7, 0)
    assert [rules.side_of(seat) for seat in rules.seats] == [1, 2, 1, 2]


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "the game must be fives, spinner"),
        ("fives", {"players": 5}, "players must be 2, 3 or 4"),
        ("fives", {"players": 2.5}, "players must be"),
        ("fives", {"target": -1}, "target must be 0 to"),
        ("fives", {"teams": True}, "teams need four players"),
        ("fives", {"hand": 15}, "2 hands of 15 do not fit"),
        ("fives", {"rounds": 3}, "fives has no option 'rounds'"),
        ("mexican-train", {"set": 9, "players": 5}, "for 4 players at most"),
        ("mexican-train", {"set": 9, "rounds": 11}, "10 rounds at most"),
        ("mexican-train", {"players": 7, "hand": 13}, "do not fit"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(game, options, cause):
    with pytest.raises(muggins.RulesError, match=cause):
        muggins.new(game, **options)


def test_a_repr_rebuilds_the_rules():
    rng = random.Random(1)
    for _ in range(50):
        rules = random_rules(rng)
        assert eval(repr(rules)) == rules
