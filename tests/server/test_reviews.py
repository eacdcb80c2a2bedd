import pytest

import muggins
from muggins.coach.luck import from_play, lead
from muggins.coach.review import Choice, Verdict
from tests.server.client import Client


def test_a_review_shows_only_finished_deals_and_only_to_their_player(server):
    with Client(server) as client, Client(server) as stranger:
        table = client.new("block")["table"]["id"]
        assert "when a deal is over" in client.ask("review", table=table)["text"]
        client.finish_deal()
        client.send("next", state=client.state)
        client.wait_for_my_go()
        assert "not one of your tables" in stranger.ask("review", table=table)["text"]
        assert stranger.ask("history")["tables"] == []
        assert [game["table"] for game in client.ask("history")["tables"]] == [table]
        assert client.ask("review", table=table)["record"]["deals"] == 1
        assert client.ask("step", deal=2, moves=0)["record"]["deal"] == 1


def test_a_table_tried_again_from_a_later_deal_survives_a_restart(server):
    with Client(server) as client:
        table = client.new("partners")["table"]["id"]
        client.finish_deal()
        client.send("next", state=client.state)
        client.wait_for_my_go()
        client.finish_deal()
        client.ask("review", table=table)
        client.ask("step", deal=2, moves=3)
        client.send("again", level="greedy")
        scene = client.wait_for_my_go()
        server.kill()
    server.start()
    with Client(server) as again:
        assert again.sit(client.seat) == scene
        assert (scene["deal"], scene["table"]["level"]) == (2, "greedy")


def test_a_record_with_hidden_hands_is_reviewed_but_not_played_on(server):
    with Client(server) as client:
        client.socket.send(b"hand 1: 6-3 6-1 5-5 5-4 2-1 2-0 0-0\n2: 6-6\n1: 6-1 left\n")
        client.hear()
        assert "every hand" in client.ask("again", level="club")["text"]
        client.send("coach", panel="review")
        while "verdicts" not in (review := client.hear()):
            assert review["progress"] < 1
        assert [each["grade"] for each in review["verdicts"]] == ["blunder"]
        assert review["split"] is None


@pytest.mark.parametrize(
    ("game", "play"), [("partners", 2 + 8 - 1 - 4), ("mexican-train", 14 / 3 - 1)]
)
def test_play_is_the_other_sides_losses_less_ones_own(game, play):
    match = muggins.new(game, seed=1)
    verdicts = [
        Verdict(Choice(1, match.view(seat), None), None, loss, "mistake")
        for seat, loss in enumerate((1, 2, 4, 8), 1)
    ]
    assert from_play(verdicts, seat=1) == pytest.approx(play)


def test_in_mexican_train_the_lighter_hand_leads():
    assert lead(muggins.Rules.of("mexican-train"), (10, 20, 30, 40), seat=1) == 20
