"""Compile the solvers into the wheel, so that the first picture after `pip install .` need not wait for that."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOLVERS_IMPORT = ("msgspec", "numba", "numpy", "platformdirs", "typing-extensions")


class CompiledSolvers(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """The app's own bounds, so that the build gets the numba that the install will."""
        return [str(each) for each in self.metadata.core.dependencies_complex.values() if each.name in SOLVERS_IMPORT]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._cache = TemporaryDirectory()
        if version == "editable":  # its sources will change
            return
        command = [sys.executable, "-B", "-m", "strands_gui.cli.prepare"]
        if subprocess.run(command, cwd=self.root, env=os.environ | {"STRANDS_GUI_CACHE": self._cache.name}).returncode:
            self.app.display_warning("The solvers could not be compiled now. Each will be at its first use.")
        else:
            build_data["force_include"][str(Path(self._cache.name, "compiled"))] = "strands_gui/resources/compiled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._cache.cleanup()
