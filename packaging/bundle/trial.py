"""What a bundle has to do before it is packed."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif
from PIL import Image
from places import BUNDLE, PROGRAM, ROOT

MOST_MEGABYTES = 700
SAMPLE = ROOT / "resources" / "samples" / "strands.png"


def check_size() -> None:
    files = (path for path in BUNDLE.rglob("*") if path.is_file() and not path.is_symlink())
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    print(f"{BUNDLE} holds {megabytes:.0f} MB.")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"That is over the limit of {MOST_MEGABYTES} MB.")


def try_out() -> None:
    """With nothing on the PATH and an empty cache, as on a player's machine."""
    with TemporaryDirectory() as folder:
        own = {"PATH": folder, "STRANDS_GUI_CACHE": folder, "STRANDS_GUI_DATA": folder}

        def run(*arguments: str | Path) -> str:
            return subprocess.check_output(
                [PROGRAM, *arguments], cwd=folder, env=os.environ | own, text=True, errors="replace"
            )

        pillow_heif.register_heif_opener()
        for name in (copies := [f"sample.{suffix}" for suffix in ("heic", "avif", "webp", "jpg", "pdf")]):
            Image.open(SAMPLE).convert("RGB").save(Path(folder, name), quality=90)
        first = json.loads(run("solve", SAMPLE, "--json", "--export", "answer.pdf"))
        others = [json.loads(line) for line in run("read", "--json", *copies).splitlines()]
        Path(folder, "quote.txt").write_text("Actions speak louder than words…", "cp1252")
        quote = run("solve", "--game", "gridogram", "--json", "quote.txt")
        told = run("doctor")
        checks = {
            "solve the sample": first["answers"] and Path(folder, "answer.pdf").exists(),
            "read the theme": first.get("clue"),
            "read each format": [each.get("rows") for each in others] == [first["rows"]] * len(copies),
            "prove a Gridogram smallest": "a complete search rules out" in quote,
            "have the language model": "its checksums hold" in told,
            "start without compiling": not any(Path(folder).rglob("*.kernel")),
        }
    if failed := [name for name, passed in checks.items() if not passed]:
        raise SystemExit(f"The bundle does not {', nor '.join(failed)}.")
