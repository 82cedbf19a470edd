"""Pictures are read, and many are solved, in helper processes."""

import json
import signal
import subprocess
import sys

import psutil
import pytest
from PIL import Image, ImageOps

from strands_gui.core.helpers import usable_cores
from tests.cli.process import COMMAND, PIPES
from tests.support import sample

pytestmark = pytest.mark.skipif(usable_cores() < 2, reason="one core has no helpers")


def pictures_and_faults(tmp_path):
    (tmp_path / "cut.png").write_bytes(sample.PICTURE.read_bytes()[:200])
    Image.new("RGB", (300, 300), "white").save(tmp_path / "blank.png")
    ImageOps.mirror(Image.open(sample.PICTURE)).save(tmp_path / "mirrored.png")
    others = [tmp_path / name for name in ("blank.png", "mirrored.png", "lost.png")]
    return [sample.PICTURE, tmp_path / "cut.png", sample.TEXT, *others]


@pytest.mark.parametrize("count", [2, 6])  # helpers only read a few pictures, and also solve many
def test_helpers_give_what_one_process_gives_in_the_same_order(run, tmp_path, count):
    inputs = pictures_and_faults(tmp_path)[:count]
    done = subprocess.run([*COMMAND, "solve", "--json", *inputs], **PIPES)
    helped = [json.loads(line) | {"seconds": 0} for line in done.stdout.splitlines()]
    assert helped == [line | {"seconds": 0} for line in run("solve", "--json", *inputs, status=1)]
    assert (done.returncode, helped[0]["answers"][0]["complete"]) == (1, True)
    assert done.stderr.splitlines() == [f"strands-gui: {note}" for line in helped for note in line.get("notes", ())]


@pytest.fixture
def helped_batch():
    with subprocess.Popen([*COMMAND, "read", "--json", *[sample.PICTURE] * 8], **PIPES) as process:
        process.stdout.readline()
        helpers = psutil.Process(process.pid).children()
        assert helpers
        yield process, helpers


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_helpers_end_with_the_command(helped_batch, ending):
    process, _ = helped_batch
    process.send_signal(getattr(signal, ending))
    assert "Traceback" not in process.communicate(timeout=60)[1]  # the pipes close only when the last helper ends


def test_a_helper_that_dies_costs_nothing(helped_batch):
    process, helpers = helped_batch
    helpers[-1].kill()
    assert [json.loads(line)["game"] for line in process.stdout] == ["strands"] * 7
    assert process.wait() == 0


def test_an_export_has_the_picture_that_a_helper_read(tmp_path):
    subprocess.run(
        [*COMMAND, "solve", sample.PICTURE, "--export", tmp_path / "out.png", "--style=picture"], **PIPES, check=True
    )
    exported, original = Image.open(tmp_path / "out.png").convert("RGB"), sample.image()
    assert (exported.width, exported.getpixel((2, 2))) == (original.width, original.getpixel((2, 2)))


def test_the_solver_is_loaded_but_searches_nothing_beside_a_helper_that_reads():
    """A search would bring the tables into memory while the helper still holds its own."""
    script = """
from strands_gui.cli import work
from strands_gui.core.job import Options
from strands_gui.games.strands.solver.cover.exact import _descend
from strands_gui.games.strands.solver.stages import Stages
from strands_gui.storage.inputs import Item
from strands_gui.words.model.meaning import load_meaning
Stages.__init__ = lambda *_: exit("It began a search.")
work.load_solver_beside("strands", Options(), Item("-", None))
print(load_meaning.cache_info().currsize, len(_descend.signatures))
"""
    assert subprocess.run([sys.executable, "-c", script], **PIPES, check=True).stdout.split() == ["1", "1"]


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked helper has the noting steps")
def test_a_first_run_does_its_own_half_and_waits_for_the_helpers_before_it_solves():
    """Each step is only noted. The helper's takes longest, as it may on a real first run."""
    script = """
import os, time
from strands_gui.cli import main, scheduling
from strands_gui.games.strands.game import Strands
from strands_gui.games.strands.parts import StrandsCompiling
def ahead(self):
    time.sleep(2)
    os.write(2, b"ahead ")
def warm_up(self, options):
    os.write(2, b"whole")
    raise SystemExit
StrandsCompiling.ahead, Strands.warm_up = ahead, warm_up
StrandsCompiling.the_rest = lambda self: os.write(2, b"rest ")
scheduling.needs_a_helper, scheduling.is_compiled = lambda game: True, lambda game: False
main.main()
"""
    steps = subprocess.run([sys.executable, "-c", script, "solve", sample.PICTURE], **PIPES, check=True).stderr.split()
    assert (sorted(steps[:2]), steps[2:]) == (["ahead", "rest"], ["whole"])
