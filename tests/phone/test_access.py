"""Who is let in, and what a bad request costs. Every connection here is to a server of the test's own, on loopback."""

import logging
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from strands_gui.phone import guard, routes, uploads
from strands_gui.phone import server as serving
from strands_gui.phone.addresses import Address, ranked, usual_host
from strands_gui.storage.phone_link import forget_link, remembered_link
from tests.support import sample
from tests.support.driver import wait_until
from tests.support.phone import FORM, JSON, Phone, form, request, upload


def connect(server):
    return socket.create_connection((server.link.host, server.link.port), timeout=60)


def head(server, *lines):
    link = server.link
    lines = (
        f"POST /{link.secret}/ HTTP/1.1",
        f"Host: {link.host}:{link.port}",
        f"Content-Type: {FORM['Content-Type']}",
        *lines,
    )
    return "\r\n".join((*lines, "", "")).encode()


def status_on(connection):
    with connection.makefile("rb") as reply:
        return int(reply.readline().split()[1])


def test_nothing_is_given_without_the_secret(server, url):
    secret, key = server.link.secret, Phone(url).page["key"]
    assert len(secret) * 6 >= 128
    for wrong in ("", secret[:-1], f"{secret}x", secret.swapcase(), "%C3%A9"):
        for path in ("", "page.js", "about", f"puzzles/{key}", f"puzzles/{key}/board.jpg"):
            assert request(url.replace(secret, wrong) + path).status == 404
        assert upload(url.replace(secret, wrong), b"x").status == 404


@pytest.mark.parametrize(
    "headers", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}], ids=str
)
def test_another_site_is_refused_even_with_the_secret(url, headers):
    assert request(url, headers=headers).status == upload(url, b"x", headers).status == 403


def test_a_phone_reaches_no_file_and_no_puzzle_that_it_did_not_send(url):
    Phone(url)
    for path in ("puzzles", "puzzles/", "puzzles/0", "../settings.json", "%2e%2e/history.sqlite", "phone/page.js"):
        assert request(url + path).status == 404
    assert b"Look up" not in request(url).body + request(f"{url}about").body


def test_every_reply_keeps_the_secret_and_the_page_to_itself(url):
    for reply in (request(url), request(f"{url}page.js"), request(f"{url}nothing"), upload(url, b"x")):
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
        assert (reply.headers["Referrer-Policy"], reply.headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_the_secret_is_never_logged(server, url, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    request(url)
    with connect(server) as connection:
        connection.sendall(f"GET /{server.link.secret}/ HTTP/9.x\r\n\r\n".encode())
        assert status_on(connection) == 400
    assert server.link.secret not in caplog.text + "".join(capfd.readouterr()) + repr(server.link)


def test_a_large_upload_is_refused_before_it_is_sent(server):
    with connect(server) as connection:
        connection.sendall(head(server, "Content-Length: 41000000", "Expect: 100-continue"))
        assert status_on(connection) == 413


def test_an_upload_that_hides_its_size_is_refused_at_the_limit(url):
    reply = request(url, iter([form(bytes(uploads.MAX_BYTES + 1))]), FORM | JSON)
    assert reply.status == 413 and "40 MB" in reply.json["error"]


@pytest.mark.parametrize(
    ("body", "headers", "told"),
    [
        (form(b"CAT\nDOG"), FORM, "not a picture"),
        (form(sample.PICTURE.read_bytes()[:2000]), FORM, "cut off"),
        (form(b"x", field="other"), FORM, "No picture came"),
        (form(b""), FORM, "No picture came"),
        (form(b"x", game="chess"), FORM, "no such game"),
        (b"picture=x", {}, "No picture came"),
        (b"no form", FORM, "broken"),
        (form(b"x" * 100)[:-40], FORM, "broken|cut off"),
        (b"x", {"Content-Type": "multipart/form-data"}, "broken"),
    ],
    ids=range(9),
)
def test_a_bad_upload_gets_a_clear_reply(url, body, headers, told):
    reply = request(url, body, headers | JSON)
    assert reply.status == 422 and any(each in reply.json["error"] for each in told.split("|"))


def test_a_stalled_upload_is_ended_and_holds_up_no_other(server, url, monkeypatch):
    monkeypatch.setattr(uploads, "WHOLE_SECONDS", 1)
    with connect(server) as connection:
        connection.sendall(head(server, "Content-Length: 5000") + form(b"x")[:60])
        assert request(url).status == 200 and status_on(connection) == 408


def test_connections_are_bounded_and_silent_ones_are_closed(serve, monkeypatch):
    server = serve()
    with ExitStack() as held:
        *allowed, extra = (held.enter_context(connect(server)) for _ in range(serving.MOST_FROM_ONE + 1))
        assert extra.recv(1) == b""
        allowed[0].sendall(head(server, "Content-Length: 0"))
        assert status_on(allowed[0]) == 422
    monkeypatch.setattr(serving, "IDLE_SECONDS", 0.1)
    with connect(serve()) as silent:
        assert silent.recv(1) == b""


def test_the_rate_is_bounded(url, monkeypatch):
    monkeypatch.setattr(guard, "A_SECOND", 0)
    assert [request(url).status for _ in range(guard.BURST + 1)][-2:] == [200, 429]


def test_the_waiting_work_is_bounded(server, url):
    server.desk.submit((go_on := threading.Event()).wait)
    with ThreadPoolExecutor(routes.MOST_UPLOADS + 2) as phones:
        sent = [phones.submit(upload, url, b"x") for _ in range(routes.MOST_UPLOADS + 2)]
        wait_until(lambda: sum(each.done() for each in sent) == 2)
        go_on.set()
    assert sorted(each.result().status for each in sent) == [422] * routes.MOST_UPLOADS + [503] * 2


def test_an_address_lasts_only_if_it_is_remembered_and_until_it_is_forgotten(serve, data_folder):
    (first := serve()).stop()
    with pytest.raises(ConnectionRefusedError):
        request(first.link.url)
    second = serve()
    assert second.link.secret != first.link.secret and remembered_link() is None
    second.remember()
    second.stop()
    assert sys.platform == "win32" or (data_folder / "phone.json").stat().st_mode & 0o077 == 0
    assert serve(None).link == second.link and request(second.link.url).status == 200
    forget_link()  # as another running copy would
    assert request(second.link.url).status == 404


def test_the_phones_network_is_preferred_and_a_public_one_never_taken_unasked():
    others = [Address("172.17.0.1", "docker0"), Address("10.8.0.2", "tun0"), Address("8.8.4.4", "eth1")]
    unusable = [Address("127.0.0.1", "lo"), Address("169.254.1.2", "eth2")]
    listed = ranked([*unusable, *others, Address("10.0.0.5", "eth0"), Address("192.168.1.7", "wlan0")])
    assert [each.interface for each in listed] == ["wlan0", "eth0", "docker0", "tun0", "eth1"]
    assert [usual_host(listed), usual_host(listed, "10.8.0.2"), usual_host(others)] == ["192.168.1.7", "10.8.0.2", None]
