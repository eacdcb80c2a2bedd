import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.server.client import Client


def get(server, **headers):
    return httpx.get(server.address, headers=headers, trust_env=False)


def test_the_page_is_served_to_its_own_address_under_a_strict_policy(server):
    for host in ("127.0.0.1", "localhost", "[::1]"):
        page = get(server, host=f"{host}:{server.port}")
        assert page.status_code == 200
        assert "default-src 'self'" in page.headers["content-security-policy"]


def test_a_foreign_host_or_origin_is_refused(server):
    for host in ("other.example", "localhost.other.example", "other.example@localhost", ""):
        assert get(server, host=host).status_code == 403
    assert get(server, origin="http://other.example").status_code == 403


def test_only_the_page_itself_may_open_the_socket(server):
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            Client(server, origin=origin)
    with Client(server, origin=server.address.rstrip("/")) as client:
        assert client.new()["you"] == 1
