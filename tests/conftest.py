import pytest

from tests.running import Server


@pytest.fixture
def start_server(tmp_path):
    """Starts servers with seeded deals, and checks that none printed an error."""
    servers = []

    def start(seed=1):
        servers.append(Server(tmp_path / f"data-{len(servers)}", "--seed", str(seed)))
        return servers[-1]

    yield start
    assert [server.kill() for server in servers] == [""] * len(servers)


@pytest.fixture
def server(start_server):
    return start_server()
