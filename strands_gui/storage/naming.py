"""Names for exports that replace nothing by accident."""

from itertools import count
from pathlib import Path


def unused_name(folder: Path, stem: str, suffix: str = ".png") -> Path:
    """'shot' gives shot-solved.png, or shot-solved-2.png when that is taken."""
    names = (folder / f"{stem[:200]}-solved{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in names if not path.exists())


def is_same_file(first: Path, second: Path | None) -> bool:
    try:
        return second is not None and first.samefile(second)
    except OSError:
        return False
