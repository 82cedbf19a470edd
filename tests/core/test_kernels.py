"""What is cached, tried on a copy of the package that the tests can edit as an upgrade would."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from strands_gui.core.caches import KERNEL_LAYERS, _numba_release
from strands_gui.core.folders import PACKAGE

HEADER = "from strands_gui.core.kernels import inner, kernel\n"
SOURCES = {
    "core/step.py": "STEP = 1\n",
    "words/twice.py": HEADER + "@kernel\ndef twice(number):\n    return 2 * number\n",
    "games/less.py": HEADER + "@inner\ndef less(number):\n    return number - 3\n",
    "games/total.py": HEADER
    + """from strands_gui.core.step import STEP
from strands_gui.games.less import less
from strands_gui.words.twice import twice
@kernel
def total(number):
    return less(twice(number)) + STEP
""",
    "words/table.py": """import numpy as np
from strands_gui.core.step import STEP
from strands_gui.words.ready_made import ready_made
def table():
    return ready_made("table", "same data", lambda: print("made") or {"all": np.array([10 + STEP])})["all"][0]
""",
}
TOTAL = "from strands_gui.games.total import total; print(total(22), sum(total.stats.cache_hits.values()))"
TABLE = "from strands_gui.words.table import table; print(table())"
FORECAST = """
import sys, types
from strands_gui.session.readiness import get_ready, is_compiled
game = types.SimpleNamespace(name="toy", warm_up=lambda options: None)
print(is_compiled(game), "numba" in sys.modules)
get_ready(game, None)
"""


class Installed:
    def __init__(self, folder):
        self.package, self.cache = folder / "strands_gui", folder / "cache"
        shutil.copytree(PACKAGE, self.package, ignore=shutil.ignore_patterns("__pycache__"))
        for name, source in SOURCES.items():
            (self.package / name).write_text(source)

    def edit(self, name, old, new):
        """The size and the date stay, as they may in a reproducible package."""
        status = (path := self.package / name).stat()
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def run(self, program):
        environment = os.environ | {"STRANDS_GUI_CACHE": str(self.cache)}
        command = [sys.executable, "-B", "-c", program]
        done = subprocess.run(command, cwd=self.package.parent, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return " ".join(done.stdout.split()) + " damaged" * ("damaged" in done.stderr)


@pytest.fixture
def app(tmp_path):
    return Installed(tmp_path)


def test_a_kernel_follows_the_functions_and_constants_of_other_files_but_not_the_window(app):
    assert app.run(TOTAL) == "42 0"
    app.edit("ui/window.py", "import", "IMPORT")
    assert app.run(TOTAL) == "42 1"
    app.edit("words/twice.py", "2 *", "3 *")
    assert app.run(TOTAL) == "64 0"
    app.edit("games/less.py", "- 3", "- 5")
    assert app.run(TOTAL) == "62 0"
    app.edit("core/step.py", "1", "9")
    assert [app.run(TOTAL), app.run(TOTAL)] == ["70 0", "70 1"]


def test_arrays_follow_the_code_that_makes_them_and_only_the_last_are_kept(app):
    (app.cache / "arrays" / "table").mkdir(parents=True)
    (app.cache / "arrays" / "table" / "earlier.npy").touch()
    assert app.run(TABLE) == "made 11"
    app.edit("games/less.py", "- 3", "- 5")
    assert app.run(TABLE) == "11"
    app.edit("words/table.py", "10", "20")
    assert app.run(TABLE) == "made 21"
    app.edit("core/step.py", "1", "9")
    assert app.run(TABLE) == "made 29"
    assert [path.name for path in app.cache.rglob("*.npy")] == ["all.npy"]


def test_the_forecast_of_a_first_run_follows_the_sources_without_loading_numba(app):
    assert [app.run(FORECAST), app.run(FORECAST)] == ["False False", "True False"]
    app.edit("core/step.py", "1", "9")
    assert app.run(FORECAST) == "False False"


def test_shipped_kernels_spare_the_first_run_its_compiling_while_they_fit_the_sources(app):
    assert [app.run(TOTAL), app.run(FORECAST)] == ["42 0", "False False"]
    shutil.copytree(app.cache / "compiled", app.package / "resources" / "compiled")
    shutil.rmtree(app.cache)
    assert [app.run(FORECAST), app.run(TOTAL)] == ["True False", "42 1"]
    app.edit("words/twice.py", "2 *", "3 *")
    assert [app.run(FORECAST), app.run(TOTAL)] == ["False False", "64 0"]


def test_kernels_are_kept_by_the_release_of_numba():
    assert f'"{version("numba")}"' in _numba_release()


def test_only_the_versions_that_were_used_last_are_kept(app):
    versions = [app.cache / "compiled" / (str(number) * 16) for number in range(6)]
    for age, path in enumerate([*versions, other := app.cache / "compiled" / "not ours"]):
        path.mkdir(parents=True)
        (path / "file").touch()
        os.utime(path, (1e9 - age, 1e9 - age))
    app.run(TOTAL)
    (in_use,) = {path.parent for path in app.cache.rglob("*.kernel")}
    assert set(in_use.parent.iterdir()) == {in_use, *versions[:3], other}


@pytest.mark.parametrize(
    ("use", "layers"),
    [(r"core\.kernels import|import numba|from numba", KERNEL_LAYERS), (r"ready_made\(|\.arrays\(", ["words"])],
)
def test_all_that_is_cached_is_made_in_a_layer_that_its_key_covers(use, layers):
    users = [path for path in PACKAGE.rglob("*.py") if re.search(use, path.read_text("utf-8"))]
    assert users and {path.relative_to(PACKAGE).parts[0] for path in users} <= set(layers)


def test_a_damaged_cache_is_made_again(app):
    damages = [
        lambda data: b"",
        lambda data: data[:50],
        lambda data: bytes(len(data)),
        lambda data: data[:400] + bytes(1024) + data[1424:],  # in the machine code, with the pickle round it whole
    ]
    assert app.run(TOTAL) == "42 0"
    for damage in damages:
        for path in app.cache.rglob("*.kernel"):
            path.write_bytes(damage(path.read_bytes()))
        assert app.run(TOTAL) == "42 0 damaged"
    assert app.run(TOTAL) == "42 1"


def test_each_type_of_argument_has_its_own_code(app):
    program = "from strands_gui.words.twice import twice; print(*map(twice, {}), sum(twice.stats.cache_hits.values()))"
    assert app.run(program.format([2, 0.25])) == "4 0.5 0"
    assert app.run(program.format([0.25, 2])) == "0.5 4 2"


def test_a_cache_that_cannot_be_written_is_done_without(app):
    app.cache.write_text("a file in the way")
    shipped = set(app.package.rglob("*"))
    assert app.run(TOTAL) == "42 0" and set(app.package.rglob("*")) == shipped


def test_a_program_that_uses_numba_itself_keeps_its_own_settings(app):
    setting = "import numba, os; print(repr(numba.config.CACHE_DIR), os.environ.get('NUMBA_CACHE_DIR'))"
    before, after = app.run(f"{setting}; {TOTAL}; {setting}").split(" 42 0 ")
    assert before == after and list(app.cache.rglob("total-*.kernel"))
