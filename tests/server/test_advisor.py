import json
import random
from http.client import HTTPConnection

import pytest

import muggins
from muggins.rules import scoring
from muggins.rules.errors import MugginsError
from muggins.server.advisor_record import Entry, Seating, begun, entered, undone, your_seat
from muggins.server.advisor_scene import advisor_scene

HAND = "6-6 6-4 5-5 4-2 3-1 2-0 1-0"


class Notebook:
    def __init__(self, game="fives", names=("Ann",), leader=0, **options):
        self.record = begun(Seating(game=game, options=options, names=names, leader=leader))
        self.match = muggins.loads(self.record)

    @property
    def asking(self):
        return advisor_scene(self.match, 2)["asking"]

    def enter(self, kind, seat, text=""):
        before = self.record
        entry = Entry(kind=kind, seat=seat, text=text)
        self.record, self.match = entered(before, self.match, entry)
        assert undone(self.record)[0] == before


def is_offered(move, asking):
    if move.kind == "lay":
        return any(play["tile"] == str(move.tile) for r in asking["rows"] for play in r["plays"])
    return str(move.tile) in asking["draws"] if move.tile else move.kind in asking["stuck"]


def follow_deal(notebook, real, chance):
    """Plays a dealt hand out at random, and tells the advisor what one seat sees."""
    you = your_seat(notebook.match)
    notebook.enter("hand", you, " ".join(map(str, real.view(you).hand)))
    if notebook.asking["kind"] == "leader":
        assert real.turn in [leader["seat"] for leader in notebook.asking["leaders"]]
        notebook.enter("leader", real.turn)
    while real.turn:
        real = real.play(chance.choice(real.legal_moves))
        played, asking = real.deal.history[-1].seen_by(you), notebook.asking
        assert asking["seat"] == played.seat
        assert is_offered(played.move, asking)
        notebook.enter("move", played.seat, str(played.move))
    while (asking := notebook.asking) and asking["kind"] == "shows":
        hand = real.deal.hands[asking["seat"] - 1]
        total = f"{scoring.pips_in(hand, real.rules)} pips"
        shown = total if asking["seat"] % 2 else " ".join(map(str, hand.tiles))
        notebook.enter("shows", asking["seat"], shown)
    return real


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("fives", {}),
        ("american", {"players": "3"}),
        ("partners", {"target": "500"}),
        ("mexican-train", {"set": "9", "players": "3", "first-turn": "chain", "rounds": "2"}),
    ],
)
def test_two_real_deals_can_be_tapped_in_and_score_the_same(game, options):
    notebook, chance = Notebook(game, leader=1, **options), random.Random(1)
    real = follow_deal(notebook, muggins.new(game, seed=1, **options), chance)
    real = follow_deal(notebook, real.next_deal(seed=2), chance)
    assert notebook.match.totals == real.totals
    assert (notebook.asking is None) == bool(real.winners)


def test_whoever_starts_the_trains_has_the_first_seat():
    match = Notebook("mexican-train", names=["Ann", "", "Cy"], leader=3).match
    assert [name for _, name in match.names] == ["Cy", "Me", "Ann", "Player 3"]
    assert your_seat(match) == 2


def test_two_players_cannot_share_a_name():
    with pytest.raises(MugginsError, match="a name of their own"):
        Notebook("partners", names=["Ann", "ann "])


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ([(2, "6-4")], "Ann does not hold 6-4"),
        ([(2, "pass")], "Ann cannot pass: they must draw"),
        ([(2, "6-1"), (1, "draw")], "you cannot draw: you can lay 6-4"),
        ([(2, "6-1"), (1, "6-2")], "you do not hold 6-2"),
        ([(2, "6-1"), (2, "6-2")], "it is your turn, not Ann's"),
        (
            [(2, "draw"), (2, "6-1"), (1, "1-0"), (2, "6-2")],
            "Ann cannot hold 6-2: they drew when a 6 was open",
        ),
    ],
)
def test_an_impossible_entry_is_not_offered_and_is_explained_by_name(moves, why):
    notebook = Notebook()
    notebook.enter("hand", 1, HAND)
    *earlier, (seat, impossible) = [(1, "6-6"), *moves]
    for move in earlier:
        notebook.enter("move", *move)
    assert impossible not in json.dumps([notebook.asking["rows"], notebook.asking["stuck"]])
    with pytest.raises(MugginsError) as refusal:
        notebook.enter("move", seat, impossible)
    assert str(refusal.value) == why


def test_undoing_a_hand_gives_its_tiles_back_and_stops_at_the_header():
    notebook = Notebook()
    notebook.enter("hand", 1, HAND)
    header, tiles = undone(notebook.record)
    assert tiles == HAND.split()
    with pytest.raises(MugginsError, match="nothing to undo"):
        undone(header)


def test_the_routes_refuse_bad_questions_clearly(server):
    two_lines = {"kind": "move", "seat": 1, "text": "6-6\n2: draw"}
    for route, question, words in [
        ("start", {"game": "fives", "options": {"hand": "20"}, "names": []}, "do not fit"),
        ("scene", {"record": "game: chess"}, "the game must be"),
        ("scene", {"record": "x-advised-seat: 9"}, "must be 1 to 2"),
        ("scene", {"record": "", "entry": two_lines}, "did not understand"),
        ("scene", {"record": "#" * 200_000}, "200 kB at most"),
        ("coach/tracker", {"record": ""}, "no deal yet"),
    ]:
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", f"/page/advisor/{route}", json.dumps(question))
        response = connection.getresponse()
        assert response.status == 400
        assert words in json.load(response)["refused"]
        connection.close()
