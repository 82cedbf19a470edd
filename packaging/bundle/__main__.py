"""Build this system's bundle, try it, and pack it. build.sh and build-windows.ps1 run this in its own environment."""

import os
import shutil
import subprocess
import sys

import download
import libraries
import tesseract
import trial
from at_start import PROCESSOR
from places import BUILD, BUNDLE, DIST, KERNELS, MODEL, PACKAGING


def python(*arguments: object, **variables: str) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], env=os.environ | variables, check=True)


def main() -> None:
    tesseract.fetch()
    python("-m", "strands_gui", "fetch-model", STRANDS_GUI_CACHE=str(MODEL))
    shutil.rmtree(KERNELS, ignore_errors=True)
    python("-m", "strands_gui.cli.prepare", STRANDS_GUI_CACHE=str(KERNELS), **PROCESSOR)
    folders = ["--workpath", BUILD, "--distpath", DIST]
    python("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, PACKAGING / "strands-gui.spec")
    if sys.platform == "linux":
        libraries.strip(BUNDLE / "_internal")
    download.add_what_is_beside_the_program()
    trial.try_out()
    trial.check_size()
    print(f"Made {download.pack()}")


if __name__ == "__main__":
    main()
