"""Two small files that stand for the language model, in a folder and on a server of the test's own."""

import hashlib
import io
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np

from strands_gui.words.model import fetching
from strands_gui.words.model.weights import write_tensors


def _file_of(tensors):
    write_tensors(file := io.BytesIO(), tensors)
    return file.getvalue()


_SHAPE, _ONE = (400, 1000), 0x3F80  # in bfloat16
CONTENTS = {
    fetching.TOKENIZER.name: b"not a tokenizer",
    fetching.WEIGHTS.name: _file_of({"table": np.full(_SHAPE, _ONE, np.uint16)}),
}
KEPT = {
    fetching.TOKENIZER.name: CONTENTS[fetching.TOKENIZER.name],
    fetching.SHRUNK.name: _file_of(
        {"table.scales": np.ones(_SHAPE[0], np.float32) / 127, "table": np.full(_SHAPE, 127, np.int8)}
    ),
}


def small_model(root, monkeypatch):
    """The folder that holds it, laid out under `root` as on the hub."""
    folder = root / fetching.MODEL / "resolve" / fetching.REVISION
    folder.mkdir(parents=True)
    for name, content in CONTENTS.items():
        (folder / name).write_bytes(content)
    for constant in "TOKENIZER", "WEIGHTS", "SHRUNK":
        data = (CONTENTS | KEPT)[name := getattr(fetching, constant).name]
        monkeypatch.setattr(fetching, constant, fetching.ModelFile(name, len(data), hashlib.sha256(data).hexdigest()))
    return folder


@contextmanager
def serving(root, monkeypatch):
    """Gives the list of paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("ETag", f'"{hashlib.sha1(self.path.encode()).hexdigest()}"')
            self.send_header("X-Repo-Commit", fetching.REVISION)
            super().end_headers()

        def log_request(self, *_):
            assert "Authorization" not in self.headers
            asked.extend([self.path] * (self.command == "GET"))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_TOKEN", "not-for-the-hub")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        (thread := threading.Thread(target=server.serve_forever, args=(0.01,))).start()
        try:
            yield asked
        finally:
            server.shutdown()
            thread.join()
