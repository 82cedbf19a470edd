import os
import subprocess
import sys

import pytest

SCRIPT = """
from strands_gui.core.kernels import kernel

@kernel
def double(number):
    return 2 * number

print(double(21), sum(double.stats.cache_hits.values()))
"""


def cut_short(data):
    return data[:50]


def zeroed_inside(data):
    """The machine code comes first in a kernel's file, and the pickle round it stays whole."""
    return data[:400] + bytes(1024) + data[1424:] if len(data) > 3000 else data


@pytest.mark.parametrize("damage", [cut_short, zeroed_inside])
def test_a_damaged_cache_is_made_again(tmp_path, damage):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT)

    def run():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True, check=True)
        return done.stdout.split(), "damaged" in done.stderr

    assert run() == (["42", "0"], False)
    for path in (tmp_path / "cache").rglob("*.nb?"):
        path.write_bytes(damage(path.read_bytes()))
    assert run() == (["42", "0"], True)
    assert run() == (["42", "1"], False)


def test_the_cache_folder_is_used_by_a_program_that_imported_numba_first(tmp_path):
    (tmp_path / "program.py").write_text(
        "import numba\nfrom strands_gui.core.kernels import kernel\n@kernel\ndef one():\n    return 1\none()\n"
    )
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment["STRANDS_GUI_CACHE"] = str(tmp_path / "cache")
    subprocess.run([sys.executable, tmp_path / "program.py"], env=environment, check=True)
    assert [index.relative_to(tmp_path).parts[0] for index in tmp_path.rglob("*.nbi")] == ["cache"]
