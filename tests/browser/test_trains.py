import json
import random

import pytest
from playwright.sync_api import expect

import muggins
from muggins.bots.chain import best_chain
from muggins.rules.tiles import full_set
from tests.browser.player import MONITOR, PHONE
from tests.support import positions

TRAIN = "mexican-train"


def rack(player):
    """Each tile with its halves in the order shown."""
    return player.hand.evaluate_all(
        """tiles => tiles.map(tile =>
            [...tile.querySelectorAll("[data-number]")].map(half => Number(half.dataset.number)))"""
    )


@pytest.mark.parametrize(
    ("how", "device", "rules"),
    [
        ("by_keyboard", MONITOR, {"players": "4", "first-turn": "chain"}),
        ("by_touch", PHONE, {"players": "8"}),
    ],
)
def test_a_whole_round_ends_with_a_sheet_ranked_lowest_first(arrive, how, device, rules):
    player = arrive(device, game=TRAIN, rules=rules)
    player.play(getattr(player, how))
    totals = player.result.locator(".totals td:last-child").all_inner_texts()
    assert player.axe_findings() == []
    player.page.keyboard.press("Escape")
    match = muggins.loads(player.save().read_text())
    assert totals == [str(total) for total in sorted(match.totals)]
    player.moving(player.button("Next round").click)
    expect(player.page.get_by_role("img", name="The engine: 11-11")).to_be_visible()
    player.button("Statistics").click() if device is MONITOR else player.from_menu("Statistics")
    expect(player.page.locator("#figures dd").last).to_have_text(str(match.totals[0]))


def test_an_uncovered_double_and_a_last_tile_are_named_and_long_trains_unfold(arrive):
    player = arrive(PHONE, game=TRAIN, rules={"players": "8"})
    player.play(until=lambda scene: "covered" in scene["warning"])
    (train,) = (train for train in player.scene["board"]["trains"] if train["uncovered"])
    double = train["tiles"][-1]["tile"]
    expect(player.status).to_contain_text(f"The double {double} on {train['name']} must be covered")
    expect(player.page.locator(f".uncovered [data-key='{double}']")).to_be_visible()
    player.button("Hint").tap()
    expect(player.notice).to_contain_text("Hint")
    expect(player.status).to_have_css("opacity", "1")
    warning = player.page.locator("#warning").bounding_box()
    assert warning["y"] + warning["height"] <= player.notice.bounding_box()["y"]

    player.play(until=lambda scene: "one tile" in scene["warning"])
    expect(player.status).to_contain_text("down to one tile")
    assert player.axe_findings() == []
    longest = max(player.scene["board"]["trains"], key=lambda train: len(train["tiles"]))
    tiles = player.page.get_by_role("img", name=longest["name"]).locator(".place")
    assert 3 <= tiles.count() < len(longest["tiles"])
    player.page.get_by_role("button", name=f"unfold {longest['name']}").tap()
    expect(tiles).to_have_count(len(longest["tiles"]))
    assert tiles.nth(3).bounding_box()["y"] == tiles.first.bounding_box()["y"]


def test_the_rack_is_planned_by_button_key_and_drag_and_survives_a_reload(arrive):
    player = arrive(game=TRAIN)
    hand = [muggins.Tile(*halves) for halves in rack(player)]
    chain = best_chain(hand, 12)
    player.button("Best chain").click()
    expect(player.page.locator("#hand .linked")).to_have_count(len(chain))
    laid_out = rack(player)[: len(chain)]
    assert [left for left, _ in laid_out] == [12, *(right for _, right in laid_out[:-1])]

    first, second, third, *rest = rack(player)
    player.hand.first.focus()
    player.page.keyboard.press("ArrowUp")
    assert rack(player) == [first[::-1], second, third, *rest]
    player.page.keyboard.press("ArrowRight")
    assert [sorted(tile) for tile in rack(player)[:2]] == [sorted(second), sorted(first)]

    player.drag(player.hand.nth(1), player.hand.first)
    assert rack(player) == [first, second, third, *rest]  # it turned to match the engine

    player.button("Plan").click()
    player.hand.first.click(delay=100)
    planned = [first[::-1], second, third, *rest]
    assert rack(player) == planned
    player.page.reload()
    player.wait_for_my_go()
    assert rack(player) == planned
    assert player.scene["moves"] == 0


def with_a_hand_of_25(socket):
    """No deal starts eight players with so many, so the page is told of more than it holds."""
    server = socket.connect_to_server()

    def pass_on(text):
        message = json.loads(text)
        if message["type"] == "scene":
            extra = [str(tile) for tile in full_set(12) if f'"{tile}"' not in text]
            more = extra[: 25 - len(message["hand"])]
            message["hand"] += [{"tile": tile, "plays": [], "why": ""} for tile in more]
        socket.send(json.dumps(message))

    server.on_message(pass_on)


def test_eight_trains_and_25_tiles_fit_on_a_phone(arrive):
    player = arrive(PHONE, game=TRAIN, rules={"players": "8"})
    player.play(until=lambda scene: scene["moves"] > 30)
    player.page.route_web_socket("**/socket", with_a_hand_of_25)
    player.page.reload()
    expect(player.hand).to_have_count(25)
    assert player.tiles_out_of_sight() == []
    assert player.smallest_tile_in_hand() >= 27
    assert player.page.locator(".cars .place").first.bounding_box()["height"] >= 26


def test_a_drop_counts_only_on_the_train_that_it_lands_on(arrive):
    player = arrive(game=TRAIN)
    rows, fitting = player.page.locator(".train"), player.playable.first
    name = fitting.get_attribute("aria-label")
    player.drag(fitting, rows.nth(1))
    expect(player.notice).to_have_text("You cannot lay on West's train: it has no marker.")
    player.drag(player.hand.last, rows.first)
    expect(player.notice).to_contain_text("does not fit your train, whose open number is 12.")
    player.drag(fitting, player.page.locator("#engine"))
    expect(player.notice).to_contain_text("Drop the tile on the train")
    assert player.scene["moves"] == 0
    player.moving(lambda: player.drag(fitting, rows.last))
    assert player.scene["turns"][0]["text"] == f"laid {name} on the Mexican train"


def test_planning_ends_with_escape_and_with_the_game(arrive):
    player = arrive(game=TRAIN)
    for key in ("Escape", "n"):
        player.button("Plan").click()
        expect(player.page.get_by_text("Planning:")).to_be_visible()
        player.page.keyboard.press(key)
        expect(player.button("Plan")).to_have_attribute("aria-pressed", "false")
        expect(player.page.get_by_text("Planning:")).to_be_hidden()


def test_a_hint_says_when_it_breaks_the_chain_in_the_rack(arrive):
    player = arrive(game=TRAIN)
    player.button("Best chain").click()
    expect(player.notice).to_contain_text("Your best chain")
    first = player.tiles()[0]
    assert player.page.locator("#hand .linked").count() > 2
    for end, breaks in (("train 1", False), ("mexican", True)):
        hint = {"state": player.scene["table"]["state"], "move": f"{first} {end}", "text": ""}
        player.page.evaluate("async hint => (await import('./js/picking.js')).showHint(hint)", hint)
        assert ("breaks the chain" in player.notice.inner_text()) == breaks


def test_13_rounds_of_eight_players_add_up_on_a_phone(arrive, tmp_path):
    *_, match = positions(muggins.Rules.of(TRAIN, players=8), random.Random(1), deals=13)
    (file := tmp_path / "match.dom").write_text(muggins.dumps(match))
    player = arrive(PHONE)
    player.moving(lambda: player.open(file))
    player.moving(lambda: player.page.get_by_label("Round", exact=True).select_option("Round 13"))
    player.moving(lambda: player.page.get_by_role("slider").press("End"))
    player.button("Score sheet").tap()
    figures = player.page.locator(".rounds td")
    *charges, totals = zip(*[map(int, figures.all_inner_texts())] * 8, strict=True)
    assert len(charges) == 13
    assert list(map(sum, zip(*charges, strict=True))) == list(totals) == sorted(match.totals)
    parts = player.page.locator("#sheet-body, .rounds td")
    assert parts.evaluate_all("parts => parts.every(p => p.scrollWidth <= p.clientWidth)")
    assert player.axe_findings() == []


def test_the_menu_offers_only_a_set_and_a_table_that_go_together(arrive):
    player = arrive(game=TRAIN)
    player.button("Menu").click()
    expect(player.page.get_by_label("First turn")).to_be_visible()
    player.page.get_by_text("House rules", exact=True).click()
    sizes, sets = (player.page.get_by_label(name, exact=True) for name in ("Table size", "Set"))
    sets.select_option("9")
    expect(sizes.locator("option")).to_have_text(["2 players", "3 players", "4 players"])
    sets.select_option("12")
    sizes.select_option("8")
    expect(sets.locator("option")).to_have_text(["Double-twelve"])
