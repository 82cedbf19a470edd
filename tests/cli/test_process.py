"""The command as a real process."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.process import COMMAND, PIPES
from tests.support import sample


@pytest.fixture
def long_batch(tmp_path):
    (tmp_path / "many.jsonl").write_text((json.dumps({"rows": ["AB", "CD"]}) + "\n") * 50_000)
    with subprocess.Popen([*COMMAND, "read", "--json", tmp_path / "many.jsonl"], **PIPES) as process:
        assert json.loads(process.stdout.readline())["game"] == "strands"
        yield process


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c(long_batch):
    long_batch.send_signal(signal.SIGINT)
    assert (long_batch.communicate()[1], long_batch.returncode) == ("strands-gui: Interrupted.\n", 130)


def test_a_closed_pipe(long_batch):
    long_batch.stdout.close()
    assert (long_batch.stderr.read(), long_batch.wait()) == (
        "strands-gui: Stopped, because the output was closed.\n",
        141,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_window_without_a_display_is_explained():
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    done = subprocess.run(COMMAND, env=bare, **PIPES)
    assert done.returncode == 1 and "no display" in done.stderr


def test_the_window_starts_without_the_heavy_libraries():
    script = "import sys, strands_gui.cli.main, strands_gui.ui.application; print(*sys.modules)"
    loaded = set(subprocess.run([sys.executable, "-c", script], check=True, **PIPES).stdout.split())
    assert "PySide6" in loaded and not loaded & {
        "cv2",
        "numba",
        "PIL",
        "clingo",
        "aiohttp",
        "segno",
        "psutil",
    }


def test_an_oversized_picture_is_refused_before_the_reader_loads(tmp_path):
    (tmp_path / "big.png").write_bytes(sample.PICTURE.read_bytes())
    os.truncate(tmp_path / "big.png", 201_000_000)
    script = "import sys; from strands_gui.cli.main import main; main(); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, "solve", "big.png"], check=True, cwd=tmp_path, **PIPES)
    assert "over the limit of 200 MB" in done.stderr
    assert not set(done.stdout.split()) & {"cv2", "numba"}


def test_reading_leaves_no_telemetry_or_other_trace_in_the_home_folder(tmp_path):
    unset = ("XDG_CACHE_HOME", "CI")
    variables = {key: value for key, value in os.environ.items() if key not in unset} | {"HOME": str(tmp_path)}
    subprocess.run([*COMMAND, "read", sample.PICTURE], env=variables, check=True, **PIPES)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_closed_standard_input_is_explained():
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *COMMAND, "solve", "-"], **PIPES)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "Standard input is closed" in done.stderr
