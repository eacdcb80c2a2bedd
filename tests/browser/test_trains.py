import json

import pytest
from playwright.sync_api import expect

import muggins
from muggins.bots.chain import best_chain
from muggins.rules.tiles import full_set
from tests.browser.player import MONITOR, PHONE, centre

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

    player.play(until=lambda scene: "one tile" in scene["warning"])
    expect(player.status).to_contain_text("down to one tile")
    assert player.axe_findings() == []
    longest = max(player.scene["board"]["trains"], key=lambda train: len(train["tiles"]))
    tiles = player.page.get_by_role("img", name=longest["name"]).locator(".place")
    assert tiles.count() < len(longest["tiles"])
    player.page.get_by_role("button", name=f"unfold {longest['name']}").tap()
    expect(tiles).to_have_count(len(longest["tiles"]))


def test_the_rack_is_planned_by_button_key_and_drag_and_survives_a_reload(arrive):
    player = arrive(game=TRAIN)
    hand = [muggins.Tile(*halves) for halves in rack(player)]
    chain = best_chain(hand, 12)
    player.button("Best chain").click()
    expect(player.page.locator("#hand .linked")).to_have_count(len(chain))
    assert [muggins.Tile(*halves) for halves in rack(player)[: len(chain)]] == list(chain)

    first, second, third, *rest = rack(player)
    player.hand.first.focus()
    player.page.keyboard.press("ArrowUp")
    assert rack(player) == [first[::-1], second, third, *rest]
    player.page.keyboard.press("ArrowRight")
    assert [sorted(tile) for tile in rack(player)[:2]] == [sorted(second), sorted(first)]

    player.page.mouse.move(*centre(player.hand.nth(1)))
    player.page.mouse.down()
    player.page.mouse.move(*centre(player.hand.first), steps=4)
    player.page.mouse.up()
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
