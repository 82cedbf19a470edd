"""The wheel, installed away from the checkout, does the main job."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from tests.support import sample

ROOT = Path(__file__).resolve().parent.parent


def run(*command, **settings):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_solves_a_screenshot_from_a_clean_environment(tmp_path):
    uv, environment = find_uv_bin(), tmp_path / "env"
    run(uv, "build", "--python", sys.executable, "--out-dir", tmp_path, ROOT)  # the sdist, then the wheel from it
    run(uv, "venv", "--python", sys.executable, environment)
    run(uv, "pip", "install", "--python", environment, next(tmp_path.glob("*.whl")))
    package = next(environment.glob("**/site-packages/strands_gui"))
    shipped = set(package.rglob("*"))
    shutil.copy(package / "resources" / "samples" / "strands.png", tmp_path / "my écran.png")

    command = shutil.which("strands-gui", path=os.pathsep.join(str(environment / name) for name in ("bin", "Scripts")))
    variables = os.environ | {"STRANDS_GUI_CACHE": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    printed = run(
        command, "solve", "my écran.png", "--json", "--offline", "--export", "out.png", cwd=tmp_path, env=variables
    )

    assert {word["word"] for word in json.loads(printed)["answers"][0]["words"]} == sample.WORDS
    assert (tmp_path / "out.png").stat().st_size > 10_000
    assert not list((tmp_path / "cache").rglob("*.kernel"))  # the wheel came with them
    assert set(package.rglob("*")) == shipped  # so a read-only install works too
    assert next(environment.glob("**/strands_gui-*.dist-info/licenses/NOTICES.md")).read_text()
    shutil.rmtree(environment)
