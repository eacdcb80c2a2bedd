import pytest

from tests.browser.player import MONITOR, PHONE


@pytest.mark.parametrize(("device", "theme"), [(MONITOR, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_on_any_screen(arrive, device, theme):
    player = arrive(device, theme=theme)
    player.play(until=lambda scene: any(len(held["plays"]) > 1 for held in scene["hand"]))
    player.hand.and_(player.page.locator("[aria-pressed]")).first.click()
    assert player.axe_findings() == []
    player.button("Menu").click()
    player.page.get_by_text("House rules").click()
    assert player.axe_findings() == []
    player.page.keyboard.press("Escape")
    for dialog in ("Statistics", "Keys"):
        player.from_menu(dialog)
        assert player.axe_findings() == []
        player.page.keyboard.press("Escape")
    player.page.keyboard.press("Escape")
    player.play()
    assert player.axe_findings() == []
    player.page.keyboard.press("Escape")
    (file := player.save()).write_text(file.read_text().replace("x-table", "x-was"))
    player.moving(lambda: player.open(file))
    player.from_menu("Moves")
    assert player.axe_findings() == []


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_tiles_glide_unless_less_motion_is_asked_for(arrive, motion, glides):
    player = arrive(motion=motion)
    player.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) {
                window.glided = true;
                return animate.apply(this, how);
            };
        }"""
    )
    player.moving(player.by_mouse)
    assert player.page.evaluate("Boolean(window.glided)") == glides
