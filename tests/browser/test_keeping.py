import json
import re

from playwright.sync_api import expect

from tests.browser.player import Player


def figures(player):
    if not player.page.get_by_role("dialog", name="Statistics").is_visible():
        player.button("Statistics").click()
    terms = player.page.locator("#figures dt").all_inner_texts()
    return dict(zip(terms, player.page.locator("#figures dd").all_inner_texts(), strict=True))


def test_the_deal_survives_a_reload_and_a_killed_server(arrive, server):
    player = arrive()
    player.play(until=lambda scene: scene["moves"] > 3)
    hand = player.tiles()
    player.page.reload()
    player.wait_for_my_go()
    assert player.tiles() == hand
    server.kill()
    expect(player.page.get_by_text("The connection is down. Your game")).to_be_visible()
    player.by_mouse()
    expect(player.notice).to_contain_text("not played")
    player.page.keyboard.press("Escape")
    server.start()
    expect(player.page.get_by_text("The connection is down. Your game")).to_be_hidden()
    assert player.tiles() == hand
    player.play()
    expect(player.result).to_be_visible()


def test_a_saved_file_resumes_its_table_and_is_a_record_to_anybody_else(arrive):
    player = arrive(single=True)
    player.play(until=lambda scene: scene["moves"] > 3)
    hand, file = player.tiles(), player.save()
    player.moving(lambda: player.page.keyboard.press("n"))
    player.wait_for_my_go()
    player.moving(player.by_mouse)
    player.wait_for_my_go()
    player.open(file)
    player.moving(player.button("Go back").click)
    assert player.tiles() == hand
    assert figures(player)["Played"] == "1"  # the deal just left, and no longer this one

    stranger = arrive()
    own_hand = stranger.tiles()
    stranger.moving(lambda: stranger.open(file))
    stranger.button("Next move").click()
    expect(stranger.status).to_contain_text("South led")
    stranger.moving(stranger.button("Back to my table").click)
    assert stranger.tiles() == own_hand


def test_a_broken_file_is_explained_and_names_stay_text(arrive, tmp_path):
    player = arrive()
    (file := tmp_path / "sunday.dom").write_text("gmae: block\n")
    player.open(file)
    expect(player.notice).to_contain_text("sunday.dom was not opened. Line 1:")
    file.write_text("name 2: <i>Zoë</i>\ndeal\n")
    player.open(file)
    expect(player.page.locator("#scores")).to_contain_text("<i>Zoë</i>")


def test_choices_are_remembered_and_a_bad_one_is_explained(arrive):
    player = arrive()
    player.button("Menu").click()
    player.page.get_by_label("Game", exact=True).select_option("block")
    player.page.get_by_text("House rules").click()
    player.page.get_by_label("Table size", exact=True).select_option("4")
    player.page.get_by_label("Teams").select_option("yes")
    player.page.get_by_label("Tiles in a hand").fill("8")
    player.button("Start new game").click()
    expect(player.page.get_by_text("4 hands of 8 do not fit in a double-six set.")).to_be_visible()
    assert "hand" not in player.page.evaluate("localStorage['muggins.choices']")
    player.page.get_by_label("Tiles in a hand").fill("")
    player.page.get_by_label("Play", exact=True).select_option("single")
    player.page.get_by_label("Theme").select_option("dark")
    player.moving(player.button("Start new game").click)
    player.page.reload()
    player.wait_for_my_go()
    player.moving(lambda: player.page.keyboard.press("n"))
    expect(player.page.locator("#scores span")).to_have_text(["You & North", "West & East"])
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert (player.scene["game"], player.scene["target"]) == ("block", 0)


def test_a_deal_counts_once_giving_up_is_a_loss_and_a_take_back_is_not_counted(arrive):
    player = arrive(single=True)
    player.play()
    first = player.scene["table"]
    player.page.reload()
    player.button("See the table").click()
    player.moving(player.button("Next deal").click)
    for takes_back in (False, True):
        player.wait_for_my_go()
        player.moving(player.by_mouse)
        player.wait_for_my_go()
        if takes_back:
            player.moving(player.button("Take back").click)
            player.play()
        player.moving(lambda: player.page.keyboard.press("n"))
    player.moving(lambda: player.page.keyboard.press("n"))
    shown = figures(player)
    assert (shown["Played"], shown["Won"], shown["Streak"]) == ("2", str(int(first["won"])), "0")
    assert shown["Best score"] == str(first["score"])


def test_statistics_are_imported_exported_and_reset(arrive, tmp_path):
    def row(number, won, score, seconds, players="2"):
        rules = {"players": players, "scoring": "fives"}
        facts = {"won": won, "score": score, "seconds": seconds}
        return {
            "id": str(number),
            "at": number,
            "game": "fives",
            "rules": rules,
            "level": "club",
        } | facts

    deals = [row(1, True, 40, 95), row(2, True, 25, 71), row(3, False, 55, 30), row(4, True, 5, 80)]
    deals.append(row(5, True, 99, 1, players="3"))
    player = arrive()
    assert figures(player)["Played"] == "0"
    for stored, news in [
        ({"format": 2, "deals": deals}, "newer Muggins"),
        ({"format": 1, "deals": [*deals, {}]}, "deal 6 in it is damaged"),
        ({"format": 1, "deals": deals}, "Added 5 results."),
        ({"format": 1, "deals": deals}, "Added 0 results."),
    ]:
        (file := tmp_path / "statistics.json").write_text(json.dumps(stored))
        with player.page.expect_file_chooser() as chooser:
            player.button("Import").click()
        chooser.value.set_files(file)
        expect(player.page.locator("#statistics-news")).to_contain_text(news)
    assert list(figures(player).values()) == ["4", "3", "75%", "1", "2", "1:11", "55"]
    with player.page.expect_download() as download:
        player.button("Export").click()
    assert json.loads(download.value.path().read_text()) == {"format": 1, "deals": deals}
    player.button("Reset").click()
    player.page.locator("#question-yes").click()
    expect(player.page.locator("#figures dd").first).to_have_text("0")


def test_a_second_tab_follows_to_a_new_table(arrive, server):
    player = arrive(single=True)
    other_tab = Player.arrive(player.page.context, server.address)
    player.moving(lambda: other_tab.page.keyboard.press("n"))
    expect(other_tab.page.locator("#table")).to_have_attribute(
        "data-state", re.compile(player.scene["table"]["id"])
    )
