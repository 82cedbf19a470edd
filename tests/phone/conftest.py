import pytest

from strands_gui.core.job import Options
from strands_gui.phone.desk import Desk
from strands_gui.phone.server import Server


@pytest.fixture
def serve(qapp):
    servers = []

    def new_server(port=0):
        servers.append(Server("127.0.0.1", port, Desk(Options())))
        return servers[-1]

    yield new_server
    for server in servers:
        server.stop()
        server.desk.wait()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def url(server):
    return server.link.url
