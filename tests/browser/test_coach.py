import pytest
from playwright.sync_api import expect

import muggins
from muggins.bots.strong import Master
from tests.browser.player import MONITOR, PHONE


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    """So that no test waits at the page for the compiler."""
    for game in ("fives", "mexican-train"):
        Master(seed=0, budget=8).analyse(muggins.new(game, seed=1).view())


def has_choice(scene):
    return sum(bool(held["plays"]) for held in scene["hand"]) > 1


@pytest.mark.parametrize(("device", "game"), [(MONITOR, "fives"), (PHONE, "mexican-train")])
def test_the_analysis_ranks_every_move_and_the_tracker_shows_the_whole_set(arrive, device, game):
    player = arrive(device, game=game)
    player.play(until=lambda scene: scene["moves"] > 3 and has_choice(scene))
    scene = player.scene
    player.from_menu("Coach")
    ranked = player.page.get_by_role("region", name="Analysis").get_by_role("listitem")
    expect(ranked).to_have_count(sum(len(held["plays"]) for held in scene["hand"]))
    expect(ranked.first).to_contain_text("best")
    assert player.axe_findings() == []

    player.button("Tiles").click()
    tracker = player.page.get_by_role("region", name="Tile tracker")
    expect(tracker.locator(".own")).to_have_count(len(scene["hand"]))
    chances = [int(text) for text in tracker.locator(".out").all_inner_texts()]
    others = [seat["size"] for seat in scene["seats"][1:]]
    assert len(chances) == sum(others) + scene["boneyard"]
    assert sum(chances) == pytest.approx(100 * others[0], abs=len(chances) / 2)
    assert player.axe_findings() == []


def test_the_tutor_asks_before_a_blunder_and_takes_either_answer(arrive):
    player = arrive(panel="analysis")
    panel = player.page.get_by_role("region", name="Analysis")
    blunders = panel.get_by_role("listitem").filter(has_text="blunder")

    def offers_a_blunder(scene):
        if has_choice(scene):
            expect(panel).to_contain_text("best")
        return has_choice(scene) and blunders.count()

    player.play(until=offers_a_blunder)
    tile, end = blunders.first.locator("b").inner_text().split()
    player.button("Menu").click()
    player.page.get_by_label("Ask before I blunder").check()
    player.page.keyboard.press("Escape")
    moves = player.scene["moves"]

    def blunder():
        if player.tile(tile).get_attribute("aria-pressed") != "true":
            player.tile(tile).click()
        if player.ends.count():
            player.ends.and_(player.page.locator(f"[data-move='{tile} {end}']")).click()

    blunder()
    player.button("Cancel").click()
    assert player.scene["moves"] == moves
    player.page.wait_for_timeout(400)  # or it is a double click
    blunder()
    player.moving(player.button("Play it anyway").click)
    expect(player.tile(tile)).to_have_count(0)


def test_a_deal_is_reviewed_stepped_through_tried_again_and_kept_in_the_history(arrive):
    player = arrive(game="block")
    player.play()
    points = [side["gain"] for side in player.scene["result"]["sides"]]
    player.moving(player.result.get_by_role("button", name="Review").click)
    panel = player.page.get_by_role("region", name="Analysis")
    result = f"{points[0] - points[1]:+.1f}".replace("-", "−")
    expect(panel).to_contain_text(f"Result {result}: play")
    own_choice = panel.get_by_role("button", name="You:").last
    tile = own_choice.locator(".unbroken").first.inner_text()
    player.moving(own_choice.click)
    expect(player.notice).to_contain_text(f"Next, You: {tile}")
    assert player.axe_findings() == []

    faces = player.page.locator("#seats svg")
    assert faces.count() > 0
    player.button("Face up").click()
    expect(faces).to_have_count(0)
    moves = player.scene["moves"]
    player.moving(player.button("Try again").click)
    expect(player.tile(tile)).to_be_enabled()
    assert (player.scene["moves"], player.scene["table"]["takenBack"]) == (moves, True)

    player.from_menu("History")
    history = player.page.get_by_role("dialog", name="History")
    expect(history).to_contain_text("In 1 reviewed deal of Block you lost")
    assert player.axe_findings() == []
    player.moving(history.get_by_role("button", name="Block").click)
    expect(panel).to_contain_text(f"Result {result}: play")
    player.from_menu("History")
    player.moving(history.get_by_role("button", name="Resume").click)
    assert [side["gain"] for side in player.scene["result"]["sides"]] == points
