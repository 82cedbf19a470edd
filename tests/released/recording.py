"""What each release's script shares. A script runs in a checkout of its release, once, with the folder to fill."""

import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path


def shape(value):
    """A type's name, a list of the first item's shape, or an object of shapes. Null says nothing."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [shape(item) for item in value[:1]]
    return None if value is None else "number" if type(value) in (int, float) else type(value).__name__


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "strands_gui", *arguments], capture_output=True, text=True)


def surface(calls, commands):
    import strands_gui

    functions = (getattr(strands_gui, name) for name in strands_gui.__all__)
    replies = [(call, command(*call, "--json")) for call in calls]
    return {
        "names": strands_gui.__all__,
        "functions": {
            function.__name__: [[p.name, p.kind.name, repr(p.default)] for p in parameters.values()]
            for function in filter(inspect.isfunction, functions)
            for parameters in [inspect.signature(function).parameters]
        },
        "flags": {
            name: sorted(set(re.findall(r"--[a-z-]+", command(*name.split(), "--help").stdout))) for name in commands
        },
        "calls": [
            {"arguments": call, "status": done.returncode, "shape": shape(json.loads(done.stdout.splitlines()[0]))}
            for call, done in replies
        ],
    }


def record(store, calls, commands):
    os.chdir(sys.argv[1])
    os.environ["STRANDS_GUI_DATA"] = "data"
    store()
    text = re.sub(r"\s+", " ", json.dumps(surface(calls, commands)))
    Path("surface.json").write_text(text.replace('{"arg', '\n{"arg') + "\n")
    for scratch in (Path("shot.png"), *Path().glob("out.*"), *Path().rglob("*.lock")):
        scratch.unlink()
