"""However a helper or its main process ends, both end, quietly, and leave nothing behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from strands_gui.core.helpers import usable_cores
from tests.cli.process import COMMAND, PIPES
from tests.support import sample

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there are helpers forked")
PATIENCE = 60
PROGRAM = """
import os, signal, sys, tempfile, time
from strands_gui.core.helpers import Helpers

def never_end():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    tempfile.mkstemp()
    print(os.getpid(), flush=True)
    while True:
        try:
            time.sleep(600)
        except BaseException:
            pass

def signal_myself():
    os.kill(os.getpid(), getattr(signal, sys.argv[2]))

if __name__ != "__main__" and sys.argv[2:]:  # a spawned helper, before any code of ours
    signal_myself()
if __name__ == "__main__":
    if sys.argv[1] == "spawn":
        import numpy
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    {}
"""


@pytest.fixture
def temporary(tmp_path):
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


@pytest.fixture
def launch(temporary):
    """A command's pipes close only when its last helper has ended too."""
    started = []

    def process(*command, **variables):
        environment = os.environ | {"TMPDIR": str(temporary)} | variables
        started.append(psutil.Popen(command, env=environment, process_group=0, stdin=subprocess.PIPE, **PIPES))
        return started[-1]

    yield process
    for each in started:
        with suppress(psutil.Error):
            for left in (*each.children(recursive=True), each):
                left.kill()


@pytest.fixture(params=[pytest.param("fork", marks=only_linux), "spawn"])
def program(request, launch, tmp_path):
    def start(lines, *arguments):
        (tmp_path / "program.py").write_text(PROGRAM.format(lines.replace("\n", "\n    ")))
        return launch(sys.executable, tmp_path / "program.py", request.param, *arguments)

    return start


@only_linux
def test_a_command_that_fails_while_its_helper_is_starting_ends(launch, temporary):
    script = """
import os, sys, time
from strands_gui.cli import main, scheduling
scheduling.usable_cores = lambda: 2
os.register_at_fork(after_in_child=lambda: time.sleep(600))  # Python drops whatever is raised here
scheduling.Schedule._awaited = lambda self, item, reply: time.sleep(0.2) or item.open()
sys.exit(main.main())
"""
    process = launch(sys.executable, "-c", script, "solve", "absent.png")
    said = process.communicate(timeout=PATIENCE)[1]
    assert said == "strands-gui: There is no file absent.png. Check the name and the folder.\n"
    assert process.returncode == 1 and not list(temporary.iterdir())


@pytest.mark.parametrize(("name", "survives"), [("SIGINT", True), ("SIGTERM", False)])
def test_a_signal_to_a_helper_that_is_starting_is_answered_as_a_later_one_is(program, name, survives):
    lines = "os.register_at_fork(after_in_child=signal_myself)\n"
    process = program(lines + "with Helpers(1) as helpers: print(helpers.start(os.getpid)() != os.getpid())", name)
    assert process.communicate(timeout=PATIENCE) == (f"{survives}\n", "")


def test_a_signal_to_the_main_process_waits_until_the_helper_has_started(program, temporary):
    """Any thread may take a signal, such as one that a library has started."""
    process = program("""import multiprocessing.process as m, threading
threading.Thread(target=time.sleep, args=(600,), daemon=True).start()
def start(process, start=m.BaseProcess.start):
    os.kill(os.getpid(), signal.SIGTERM); time.sleep(0.2); start(process); print("started")
m.BaseProcess.start = start
Helpers(1); time.sleep(600)""")
    assert process.communicate(timeout=PATIENCE) == ("started\n", "")
    assert process.returncode == 143 and not list(temporary.iterdir())


@pytest.mark.parametrize("ending", ["helpers.dismiss(); assert not os.listdir(tempfile.gettempdir())", "sys.exit()"])
def test_a_helper_that_will_not_end_is_ended(program, temporary, ending):
    process = program(f"helpers = Helpers(2); helpers.start(never_end); input(); {ending}")
    assert int(process.stdout.readline()) != process.pid and list(temporary.glob("*/*"))
    assert process.communicate("\n", timeout=PATIENCE) == ("", "")
    assert process.returncode == 0 and not list(temporary.iterdir())


def test_busy_and_idle_helpers_end_when_the_main_process_is_killed(program, temporary):
    process = program("Helpers(2).start(never_end)()")
    assert int(process.stdout.readline()) != process.pid and list(temporary.glob("*/*"))
    process.kill()
    assert process.communicate(timeout=PATIENCE) == ("", "") and not list(temporary.iterdir())


def test_tasks_run_here_once_the_helpers_are_dismissed(program):
    process = program("""helpers = Helpers(1); helpers.start(never_end); queued = helpers.start(os.getpid); input()
helpers.dismiss(); print(queued(), helpers.start(os.getpid)())""")
    process.stdout.readline()
    assert process.communicate("\n", timeout=PATIENCE) == (f"{process.pid} {process.pid}\n", "")


def test_tasks_run_here_when_there_is_no_room_for_a_helper(program):
    process = program("tempfile.tempdir = os.devnull; print(Helpers(1).start(os.getpid)())")
    assert process.communicate(timeout=PATIENCE) == (f"{process.pid}\n", "")


@pytest.mark.skipif(usable_cores() < 2, reason="one core has no helpers")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_tesseract_and_its_strips_of_the_picture_go_with_the_command(launch, tmp_path, temporary, ending):
    (tmp_path / "tesseract").write_text(f"#!/bin/sh\ncd '{tmp_path}'; echo $$ >new; mv new pid; exec sleep 120")
    (tmp_path / "tesseract").chmod(0o755)
    process = launch(*COMMAND, "solve", sample.PICTURE, PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    until((tmp_path / "pid").exists)
    tesseract = psutil.Process(int((tmp_path / "pid").read_text()))
    assert list(temporary.rglob("*.BMP"))
    os.killpg(process.pid, getattr(signal, ending))  # as a terminal does
    assert "Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert not list(temporary.iterdir())
    until(lambda: has_ended(tesseract))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
