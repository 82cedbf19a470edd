"""A signal ends the command wherever it lands."""

import signal
import subprocess
import sys

import pytest

from tests.cli.process import PIPES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
PROGRAM = """
import os, signal, sys, time, weakref
from strands_gui.cli import main

def send(*_):
    signal.raise_signal(getattr(signal, sys.argv[1]))

class Doomed:
    __del__ = send

def in_a_finalizer():
    Doomed()

class HalfMade:  # as one of llvmlite's may be left
    def __init__(self):
        send()
        self.handle = None

    def __del__(self):
        self.handle

def in_a_constructor():
    HalfMade()

def in_a_callback():  # as the import system's locks have
    kept = weakref.ref(set(), send)

def in_a_fork_hook():
    os.register_at_fork(after_in_parent=send)
    os.fork() or os._exit(0)

def under_a_bare_except():
    try:
        send()
    except BaseException:
        pass

def turned_into_another_error():
    under_a_bare_except()
    raise ImportError

def run(*_):
    try:
        globals()[sys.argv[2]]()
        time.sleep(float(sys.argv[3]))
    finally:
        if float(sys.argv[3]):
            time.sleep(0.2)
            print("tidied")

main._run = run
sys.exit(main.main(["doctor"]))
"""
ENDS = {"SIGINT": (130, "strands-gui: Interrupted.\n"), "SIGTERM": (143, "")}


def ended(*arguments, **settings):
    done = subprocess.run([sys.executable, "-c", PROGRAM, *arguments], timeout=60, **PIPES, **settings)
    return done.stdout, done.returncode, done.stderr


@pytest.mark.parametrize("name", ENDS)
@pytest.mark.parametrize(
    "place", ["send", "in_a_finalizer", "in_a_constructor", "in_a_callback", "in_a_fork_hook", "under_a_bare_except"]
)
def test_it_stops_the_work_but_not_the_tidying(name, place):
    assert ended(name, place, "600") == ("tidied\n", *ENDS[name])


@pytest.mark.parametrize("name", ENDS)
@pytest.mark.parametrize("place", ["in_a_finalizer", "turned_into_another_error"])
def test_it_is_reported_when_the_work_ends_first(name, place):
    assert ended(name, place, "0") == ("", *ENDS[name])


def test_a_background_job_goes_on_ignoring_ctrl_c():
    assert ended("SIGINT", "send", "0", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)) == ("", 0, "")
