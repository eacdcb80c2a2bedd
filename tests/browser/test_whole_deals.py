import pytest
from playwright.sync_api import expect

import muggins
from tests.browser.player import MONITOR, PHONE


@pytest.mark.parametrize(
    ("how", "device", "game", "motion"),
    [
        ("by_mouse", MONITOR, "fives", "no-preference"),
        ("by_touch", PHONE, "fives", "reduce"),
        ("by_keyboard", MONITOR, "draw", "reduce"),
        ("by_dragging", MONITOR, "partners", "reduce"),
    ],
)
def test_a_whole_deal_ends_with_the_result_of_its_record(arrive, how, device, game, motion):
    player = arrive(device, motion, game=game)
    player.play(getattr(player, how))
    totals = player.result.locator(".totals td:last-child").all_inner_texts()
    award = player.result.get_by_role("row", name="Award").first.get_by_role("cell").inner_text()
    player.page.keyboard.press("Escape")
    match = muggins.loads(player.save().read_text())
    assert (totals, award) == ([str(total) for total in match.totals], str(match.deal.award))
    expect(player.page.locator("#scores b")).to_have_text(totals)


def test_a_match_goes_on_to_its_target_and_then_starts_again(arrive):
    player = arrive(rules={"target": "70"}, autoDraw=True)
    deals = 0
    while not player.result.get_by_role("button", name="New match").is_visible():
        if deals:
            player.moving(player.result.get_by_role("button", name="Next deal").click)
        while player.wait_for_my_go():
            if player.playable.count():
                player.moving(player.by_mouse)
        deals += 1
    assert deals > 1
    expect(player.result.get_by_role("heading")).to_contain_text("the match")
    player.moving(player.result.get_by_role("button", name="New match").click)
    assert player.scene["deal"] == 1
