"""A phone's requests, and a phone's browser."""

import io
import json
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from PIL import Image

from tests.support import sample

JSON = {"Accept": "application/json"}
FORM = {"Content-Type": "multipart/form-data; boundary=edge"}


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def request(url, body=None, headers=JSON, method=None):
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=120)) as connection:
        path = f"{parts.path}?{parts.query}".removesuffix("?")
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read())


def form(data, name="shot.png", field="picture", game=""):
    start = '--edge\r\nContent-Disposition: form-data; name="'
    head = f'{start}game"\r\n\r\n{game}\r\n{start}{field}"; filename="{name}"\r\n\r\n'
    return head.encode() + data + b"\r\n--edge--\r\n"


def upload(url, data=None, headers=JSON, **parts):
    return request(url, form(sample.PICTURE.read_bytes() if data is None else data, **parts), FORM | headers)


def file_of(pixels, kind="PNG"):
    buffer = io.BytesIO()
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(buffer, kind)
    return buffer.getvalue()


class Phone:
    """Makes the requests that the page would."""

    def __init__(self, url, data=None, **parts):
        reply = upload(f"{url}puzzles", data, **parts)
        assert reply.status == 200, reply.body
        self.page = reply.json
        self.url = f"{url}puzzles/{self.page['key']}"

    def do(self, do, **details):
        reply = request(self.url, json.dumps({"do": do, "version": self.page["version"]} | details))
        self.page = reply.json if reply.status == 200 else self.page
        return reply

    def look(self, query=""):
        self.page = request(self.url + query).json
        return self.page

    @property
    def words(self):
        return [line["text"] for line in self.page["lines"] if "word" in line["looks"]]


@contextmanager
def phones_browser(**settings):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(
            **({"executable_path": path} if (path := chromium()) else {"channel": "chrome"})
        )
        size = {"width": 390, "height": 740}
        yield browser.new_context(
            viewport=size, device_scale_factor=2, is_mobile=True, has_touch=True, **settings
        ).new_page()
        browser.close()


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
