from pathlib import Path

import pytest

import strands_gui
from strands_gui.games.registry import GAMES

SOURCE = Path(strands_gui.__file__).parent


@pytest.mark.parametrize("package", [type(game).__module__.split(".")[2] for game in GAMES.values()])
def test_only_its_own_parts_and_the_registry_import_a_game(package):
    users = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if f"strands_gui.games.{package}" in path.read_text("utf-8")
    }
    own = (f"games/{package}/", f"vision/readers/{package}/", f"ui/panels/{package}")
    released = {"__init__.py"} if package == "strands" else set()  # `solve` covers a Strands board
    assert {user for user in users if not user.startswith(own)} == {"games/registry.py", *released}
