"""Refusing what is too large. Run from the project's root: python -m benchmarks.limits"""

import os
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from strands_gui.core.files import MEGABYTE
from strands_gui.core.folders import RESOURCES

SAMPLE = RESOURCES / "samples" / "strands.png"


def run(*arguments: object) -> str:
    start = time.perf_counter()
    command = [sys.executable, "-m", "strands_gui", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    peak = usage.ru_maxrss * 1024 / MEGABYTE
    return f"exit {os.waitstatus_to_exitcode(status)}, {time.perf_counter() - start:6.2f} s, {peak:4.0f} MB"


def claiming_size(png: bytes, side: int) -> bytes:
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def oversized(folder: Path) -> Iterator[tuple[str, list[object]]]:
    (folder / "wide.png").write_bytes(claiming_size(SAMPLE.read_bytes(), 11_000))
    yield "a picture of 121 megapixels", [folder / "wide.png"]
    (folder / "heavy.png").write_bytes(SAMPLE.read_bytes())
    os.truncate(folder / "heavy.png", 201 * MEGABYTE)
    yield "a picture of 201 MB", [folder / "heavy.png"]
    yield "a Strands board of 128 cells", ["/".join(["ABCDEFGH"] * 16)]
    (folder / "dice.txt").write_text("\n".join(["A" * 101] * 100))
    yield "a Boggle board of 100×101", [folder / "dice.txt", "--game", "boggle"]
    (folder / "words.txt").write_bytes(b"example\n" * 3_000_001)
    yield "a word list of 3,000,001 entries", ["CAT/DOG", "--wordlist", folder / "words.txt"]
    with zipfile.ZipFile(folder / "a.strands", "w", zipfile.ZIP_DEFLATED) as saved, saved.open("picture", "w") as file:
        for _ in range(500):
            file.write(bytes(MEGABYTE))
    yield "a saved puzzle that unpacks to 500 MB", [folder / "a.strands"]


def main(folder: Path) -> None:
    for name, arguments in oversized(folder):
        print(f"{name:<40}{run('solve', *arguments)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
