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
    printed = "".join(server.kill() for server in servers).splitlines()
    assert [line for line in printed if not line.startswith("Compiling the engine")] == []


@pytest.fixture
def server(start_server):
    return start_server()
