import pytest

import muggins
from muggins.server.menu import GAMES
from tests.server.client import Client


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_ends_with_the_scores_of_its_record(server, game):
    with Client(server) as client:
        client.new(game, **({"rounds": 2} if game == "mexican-train" else {"target": 60}))
        while not client.finish_deal()["result"]["match"]:
            client.send("next", state=client.state)
            client.wait_for_my_go()
        match = muggins.loads(client.ask("save")["record"])
        assert match.winners
        assert [side["score"] for side in client.scene["sides"]] == list(match.totals)
        assert "match is over" in client.ask("next", state=client.state)["text"]


def test_a_move_sent_twice_is_made_once(server):
    with Client(server, pace=10) as client:
        client.new()
        request = {"state": client.state, "move": client.first_move}
        assert client.ask("play", **request)["moves"] == 1
        assert "already moved on" in client.ask("play", **request)["text"]
        assert len(muggins.loads(client.ask("save")["record"]).deal.history) == 1


def test_nobody_moves_out_of_turn(server):
    with Client(server, pace=10) as client:
        client.new()
        client.ask("play", state=client.state, move=client.first_move)
        assert "seat 2's turn" in client.ask("play", state=client.state, move="draw")["text"]
        assert "on your turn" in client.ask("hint")["text"]


@pytest.mark.parametrize(
    ("move", "cause"), [("pass", "must lead"), ("9-9", "double-six"), ("six", "not a move")]
)
def test_an_illegal_move_is_explained_and_changes_nothing(server, move, cause):
    with Client(server) as client:
        before = client.new()
        assert cause in client.ask("play", state=client.state, move=move)["text"]
        assert client.sit(client.seat) == before


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": "play"}', '{"type": "x"}', "1" * 5000])
def test_a_broken_request_is_refused_and_the_table_goes_on(server, text):
    with Client(server) as client:
        client.new()
        client.socket.send(text)
        assert client.hear()["type"] == "refused"
        assert client.move()["table"]["moved"]


def test_bad_choices_for_a_match_are_explained(server):
    with Client(server) as client:
        teams = client.ask("new", game="fives", options={"teams": "yes"}, level="club")
        assert teams["text"] == "Teams need four players, not 2."
        assert "greedy" in client.ask("new", game="fives", options={}, level="wizard")["text"]


def test_a_take_back_undoes_the_reply_too_and_marks_the_deal(server):
    with Client(server) as client:
        before = client.new()
        assert "no move" in client.ask("take-back", state=client.state)["text"]
        assert client.move()["moves"] > 1
        after = client.ask("take-back", state=client.state)
        assert (after["hand"], after["moves"]) == (before["hand"], 0)
        assert client.finish_deal()["table"]["takenBack"]
        assert "over" in client.ask("take-back", state=client.state)["text"]
        assert not client.ask("next", state=client.state)["table"]["takenBack"]


def test_a_hint_against_weak_opponents_is_still_the_move_of_club(server):
    with Client(server) as client:
        client.new(level="random")
        while not client.scene["result"]:
            view = muggins.loads(client.ask("save")["record"]).view(1)
            assert client.ask("hint")["move"] == str(muggins.bot("club", 1).choose(view))
            client.move()


def test_a_file_saved_during_a_deal_is_the_players_view_and_resumes_their_table(server):
    with Client(server) as client, Client(server, client.browser) as later:
        client.new()
        scene = client.move()
        record = client.ask("save")["record"]
        assert f"x-table: {scene['table']['id']}\n" in record
        assert "hand 2: ?" in record
        assert "boneyard" not in record
        later.socket.send(record.encode())
        assert later.hear() == {"type": "yours", **client.seat}
        assert later.sit(client.seat) == scene


def test_somebody_elses_file_is_shown_move_by_move_and_gives_no_seat(server):
    with Client(server) as client, Client(server) as stranger:
        client.new()
        scene = client.move()
        stranger.socket.send(client.ask("save")["record"].encode())
        assert stranger.hear()["record"]["move"] == 0
        last = stranger.ask("step", deal=1, moves=99)
        assert (last["board"], last["table"]) == (scene["board"], None)
        assert "your own table" in stranger.ask("play", state=1, move="draw")["text"]
        wrong_token = stranger.ask("sit", table=scene["table"]["id"], token="x" * 32)
        assert wrong_token["type"] == "refused"


def test_a_broken_file_names_its_line_and_leaves_the_table(server):
    with Client(server) as client:
        client.new()
        client.socket.send(b"game: fives\ndeal\n1: 9-9\n")
        assert client.hear()["text"] == "Line 3: 9-9 is not in a double-six set."
        assert client.move()["table"]["moved"]
