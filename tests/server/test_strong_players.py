from tests.server.client import Client


def test_master_plays_a_deal_at_the_table_and_gives_hints(server):
    with Client(server) as client:
        client.new("block", level="master")
        client.send("hint")
        while (heard := client.hear())["type"] != "hint":
            assert heard["type"] == "scene"
        assert heard["text"].startswith(f"Hint: {heard['move']}.")
        assert client.finish_deal()["table"]["level"] == "master"


def test_while_the_engine_compiles_the_table_says_so_and_answers(
    start_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("MUGGINS_CACHE", str(tmp_path / "empty"))
    server = start_server()
    with Client(server) as client:
        scene = client.new(level="master")
        while "being compiled" not in scene["warning"]:
            scene = client.hear()
        assert client.ask("hint")["type"] == "hint"
        scene = client.ask("play", state=client.state, move=client.first_move)
        assert (scene["moves"], "being compiled" in scene["warning"]) == (1, True)
