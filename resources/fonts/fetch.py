"""Fetch Libre Franklin from its npm package and store it as TrueType. Needs npm and fonttools."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.merge import Merger
from fontTools.ttLib import TTFont

PACKAGE = "@fontsource/libre-franklin@5.3.0"
WEIGHTS = {"Regular": 400, "Medium": 500, "Bold": 700}
SUBSETS = ("latin", "latin-ext")  # the second has Polish
HERE = Path(__file__).parent


def member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(f"package/{name}")
    assert file is not None
    return file.read()


def as_truetype(woff: bytes) -> io.BytesIO:
    font, file = TTFont(io.BytesIO(woff)), io.BytesIO()
    font.flavor = None
    font.save(file)
    return file


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            (HERE / "OFL.txt").write_bytes(member(archive, "LICENSE"))
            for style, weight in WEIGHTS.items():
                files = (f"files/libre-franklin-{subset}-{weight}-normal.woff" for subset in SUBSETS)
                font = Merger().merge([as_truetype(member(archive, file)) for file in files])
                font.save(HERE / f"LibreFranklin-{style}.ttf")


if __name__ == "__main__":
    main()
