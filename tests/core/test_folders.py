"""No test sees the folders of whoever runs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from strands_gui.core.folders import cache_folder
from strands_gui.words.model.fetching import SHRUNK, TOKENIZER

ROOT = Path(__file__).resolve().parents[2]
HOMES = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"]
CHOSEN = ["STRANDS_GUI_CACHE", "STRANDS_GUI_DATA", "UV_CACHE_DIR", "XDG_PICTURES_DIR"]
CHOSEN += [f"XDG_{kind}_HOME" for kind in ("CACHE", "CONFIG", "DATA", "STATE")]
LOOK = """
import os, pathlib, platformdirs
from PySide6.QtCore import QSettings, QStandardPaths
from strands_gui.core.folders import cache_folder, data_folder
from strands_gui.words.model.fetching import is_fetched
seen = [pathlib.Path.home(), cache_folder(), data_folder(), QSettings("QtProject").fileName()]
seen += [getattr(platformdirs, f"user_{kind}_dir")() for kind in ("cache", "config", "data", "state", "pictures")]
seen += [*map(QStandardPaths.writableLocation, QStandardPaths.StandardLocation), os.environ["UV_CACHE_DIR"]]
assert not [folder for folder in seen if "the user" in str(folder)] and not is_fetched()
"""
TESTS = f"""
import subprocess, sys
exec({LOOK!r})
def test_here():
    exec({LOOK!r}, {{}})
def test_in_a_subprocess():
    subprocess.run([sys.executable, "-c", {LOOK!r}], check=True)
"""


@pytest.fixture
def user(tmp_path):
    """The home of someone who has fetched the language model."""
    home = tmp_path / "the user"
    for cache in (home, home / ".cache" / "strands-gui"):
        (cache / "language-model").mkdir(parents=True)
        for file in (TOKENIZER, SHRUNK):
            with (cache / "language-model" / file.name).open("wb") as sparse:
                sparse.truncate(file.size)
    return home


@pytest.mark.parametrize(("names", "options"), [(HOMES, []), (HOMES + CHOSEN, ["--numprocesses", "1"])])
def test_pytest_hides_them_from_imports_tests_and_subprocesses(tmp_path, user, names, options):
    (tmp_path / "test_looking.py").write_text(TESTS)
    environment = {name: value for name, value in os.environ.items() if name not in CHOSEN and "PYTEST" not in name}
    before = set(user.rglob("*"))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", *options, tmp_path / "test_looking.py"],
        cwd=ROOT,
        env=environment | dict.fromkeys(names, str(user)),
        capture_output=True,
        text=True,
    )
    assert "2 passed" in done.stdout, done.stdout + done.stderr
    assert set(user.rglob("*")) == before


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_the_test_command_runs_the_app_only_to_fill_the_tests_cache(tmp_path):
    """Every tool is a stand-in that notes how it was called. Nothing is installed."""
    (tools := tmp_path / "bin").mkdir()
    for name in ("python3", "python", "uv", "ruff", "lint-imports", "mypy", "npm", "strands-gui", "tesseract"):
        (tools / name).write_text(f'#!/bin/sh\necho "{name} $* in $STRANDS_GUI_CACHE" >>"{tmp_path}/calls"\n')
        (tools / name).chmod(0o755)
    for name in ("sh", "dirname", "cmp", "cp"):
        (tools / name).symlink_to(shutil.which(name))
    variables = {"PATH": str(tools), "STRANDS_GUI_VENV": str(tmp_path), "STRANDS_GUI_CACHE": "the user's"}
    subprocess.run([tools / "sh", ROOT / "packaging" / "test.sh"], env=variables, check=True)
    calls = (tmp_path / "calls").read_text().splitlines()
    of_the_app = [call for call in calls if call.startswith(("strands-gui", "python -m strands_gui"))]
    assert of_the_app == [f"python -m strands_gui.cli.prepare in {cache_folder()}"]
    assert calls[-1].startswith("python -m pytest")
