import json
import os
import shutil
import signal
import site
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parent.parent
KEPT = ROOT / "build" / "tests"  # between runs, as compiling and downloading are slow
HOME = tempfile.TemporaryDirectory(prefix="strands-gui-tests-", ignore_cleanup_errors=True)


def leave_the_users_folders():
    """Through the environment and before the app is imported, so that it holds for imports and subprocesses too."""
    if site.ENABLE_USER_SITE:  # the libraries may be installed there
        os.environ["PYTHONUSERBASE"] = site.getuserbase()
    for name in list(os.environ):
        if name.startswith("XDG_") and name.endswith(("_HOME", "_DIR")) and name != "XDG_RUNTIME_DIR":
            del os.environ[name]  # each then defaults to a folder in the home
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), HOME.name))
    os.environ["STRANDS_GUI_DATA"] = str(Path(HOME.name, "data"))
    os.environ["STRANDS_GUI_CACHE"] = str(KEPT / "cache")
    os.environ["UV_CACHE_DIR"] = str(KEPT / "uv")


leave_the_users_folders()
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would its children
os.environ["LANGUAGE"] = "en"  # the window starts in the system's
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the app, since threads change the last digits of the odds
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_configure(config):
    config.add_cleanup(HOME.cleanup)
    shutil.rmtree(KEPT / "cache" / "language-model", ignore_errors=True)  # it would change subprocesses' answers
    if config.getoption("numprocesses", None):  # or each process would compile the kernels
        subprocess.run([sys.executable, "-m", "strands_gui.cli.prepare"], cwd=ROOT, check=False)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Each test has its own settings and words."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("STRANDS_GUI_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def model_folder(data_folder, monkeypatch):
    """Keep a language model that one test fetches out of the cache that all share."""
    monkeypatch.setattr("strands_gui.words.model.fetching.cache_folder", lambda: data_folder)
    return data_folder / "language-model"


@pytest.fixture(autouse=True)
def own_addresses(monkeypatch):
    """The only network that a test may listen on is loopback."""
    from strands_gui.phone.addresses import Address

    monkeypatch.setattr("strands_gui.phone.addresses.local_addresses", lambda: listed)
    listed = [Address("127.0.0.1", "lo")]
    return listed


@pytest.fixture
def outside_cases():
    """The real puzzles and pictures, which are not part of the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside cases are not beside the project")
    return folder


@pytest.fixture
def run(capsys, qapp):
    """Runs the command in this process. With --json it gives the lines, parsed."""
    from strands_gui.cli.main import main

    def command(*arguments, status=0):
        assert main([*map(str, arguments)]) == status
        printed = capsys.readouterr()
        return [json.loads(line) for line in printed.out.splitlines()] if "--json" in arguments else printed

    return command
