"""Two small files that stand for the language model, in a folder and on a server of the test's own."""

import hashlib
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

from strands_gui.words.model import fetching

CONTENTS = {fetching.TOKENIZER.name: b"not a tokenizer", fetching.WEIGHTS.name: bytes(range(256)) * 3000}


def small_model(root, monkeypatch):
    """The folder that holds it, laid out under `root` as on the hub."""
    folder = root / fetching.MODEL / "resolve" / fetching.REVISION
    folder.mkdir(parents=True)
    for name, content in CONTENTS.items():
        (folder / name).write_bytes(content)
    files = [fetching.ModelFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in CONTENTS.items()]
    monkeypatch.setattr(fetching, "FILES", files)
    return folder


@contextmanager
def serving(root, monkeypatch):
    """Gives the list of paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        (thread := threading.Thread(target=server.serve_forever, args=(0.01,))).start()
        try:
            yield asked
        finally:
            server.shutdown()
            thread.join()
