import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, centre


def fits_several(scene):
    return next((held for held in scene["hand"] if len(held["plays"]) > 1), None)


def test_a_tile_that_cannot_be_played_says_why(arrive):
    player = arrive()
    (lead,) = (held["tile"] for held in player.scene["hand"] if held["plays"])
    other = player.tile(next(tile for tile in player.tiles() if tile != lead))
    expect(other).to_be_disabled()
    other.click(force=True)
    expect(player.notice).to_have_text(f"{lead} must be led, as the highest double.")
    expect(player.draw).to_be_disabled()


def test_each_end_previews_its_count_and_escape_puts_the_tile_back(arrive):
    player = arrive(pace="0.2")
    player.play(until=fits_several)
    held = fits_several(player.scene)
    player.tile(held["tile"]).press("Enter")
    expect(player.ends).to_have_count(len(held["plays"]))
    expect(player.ends.first).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.ends).to_have_count(0)
    expect(player.tile(held["tile"])).to_be_focused()
    player.page.keyboard.press("Enter")
    preview, turn = player.ends.first.locator("b").inner_text(), len(player.scene["turns"])
    player.moving(player.ends.first.click)
    expect(player.page.locator("#move-list li").nth(turn)).to_contain_text(
        re.compile(rf"You.*laid {held['tile']}.*\b{preview}$")
    )


def test_the_count_is_a_sum_and_the_status_says_who_is_thinking(arrive):
    player = arrive(pace="10")
    half = int(player.playable.first.get_attribute("aria-label")[0])
    player.by_mouse()
    expect(player.page.locator("#count")).to_contain_text(f"{half} + {half} = {2 * half}")
    expect(player.status).to_contain_text("North is thinking…")


def test_d_draws_only_when_nothing_fits_and_passes_where_there_is_no_drawing(arrive):
    player = arrive(rules={"set": "9", "hand": "4"})
    player.page.keyboard.press("d")
    expect(player.notice).to_contain_text("must lay")
    player.play(until=lambda scene: scene["stuck"])
    expect(player.draw).to_have_text("Draw")
    tiles = player.hand.count()
    player.page.keyboard.press("d")
    expect(player.hand).to_have_count(tiles + 1)
    expect(arrive(game="block").draw).to_have_text("Pass")


def test_h_hints_and_u_takes_back(arrive):
    player = arrive()
    hand = player.tiles()
    player.page.keyboard.press("h")
    expect(player.notice).to_contain_text(f"Hint: {player.playable.get_attribute('aria-label')}.")
    player.moving(player.by_mouse)
    player.wait_for_my_go()
    player.moving(lambda: player.page.keyboard.press("u"))
    assert player.tiles() == hand


def test_n_asks_in_the_middle_of_a_match(arrive):
    player = arrive()
    player.moving(player.by_mouse)
    player.wait_for_my_go()
    table = player.scene["table"]["id"]
    player.page.keyboard.press("n")
    player.button("Cancel").click()
    assert player.scene["table"]["id"] == table
    player.page.keyboard.press("n")
    player.moving(player.button("New match").click)
    assert player.scene["table"]["id"] != table


def test_question_mark_lists_the_keys_and_f_fills_the_screen(arrive):
    player = arrive()
    player.page.keyboard.press("f")
    player.page.wait_for_function("() => document.fullscreenElement")
    player.page.keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_contain_text("Draw or pass")


def test_a_double_click_lays_one_tile(arrive):
    player = arrive()
    tiles = player.hand.count()
    player.page.mouse.dblclick(*centre(player.playable.first))
    expect(player.notice).to_contain_text("double click")
    player.wait_for_my_go()
    expect(player.hand).to_have_count(tiles - 1)
    expect(player.ends).to_have_count(0)


def test_a_tile_dropped_on_the_rack_goes_back(arrive):
    player = arrive()
    x, y = centre(player.playable.first)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x + 60, y, steps=3)
    player.page.mouse.up()
    player.page.keyboard.press("h")
    expect(player.notice).to_contain_text("Hint")
    assert player.scene["moves"] == 0
    expect(player.page.locator(".dragged")).to_have_count(0)


def test_a_big_hand_and_a_turned_phone_keep_every_tile_in_sight(arrive):
    player = arrive(PHONE, rules={"set": "12", "hand": "20"})
    assert player.smallest_tile_in_hand() >= 27
    player.play(until=lambda scene: scene["moves"] > 16)
    assert player.tiles_out_of_sight() == []
    upright = player.scene["board"]
    player.page.set_viewport_size({"width": 700, "height": 360})
    while player.scene["board"] == upright:
        player.page.wait_for_timeout(50)
    assert player.tiles_out_of_sight() == []


def test_a_held_enter_key_makes_one_move(arrive):
    player = arrive()
    player.playable.first.focus()
    player.moving(lambda: player.page.keyboard.down("Enter"))
    player.wait_for_my_go()
    moves = player.scene["moves"]
    for _ in range(4):
        player.page.keyboard.down("Enter")
    expect(player.ends).to_have_count(0)
    player.page.keyboard.press("h")
    expect(player.notice).to_contain_text("Hint")
    assert player.scene["moves"] == moves
