"""A bundle's notices, written from the files that are in it."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from origins import INTEL, Unknown, Work, works_in
from places import PACKAGING, ROOT

_AS_GPL = """It links code under the GPL ({names}), so **this bundle as a whole is under the GNU GPL, version 3**, in
`licences/GPL-3.0.txt`. Our own source stays under the MIT licence."""
_AS_PARTS = """**Our code is under the MIT licence, and each other part is under its own, below.** It links no code
under the GPL. Six of its word lists are data under the GPL 3."""
_PAGE = """# Notices of this bundle

{whole}

The libraries under the LGPL are separate files, which you may replace. Each part's source is published with the
release that the table names. `licences/` has the texts: the standard ones, and a folder for each release with its own,
and with its list of parts where it has one.
`licences/strands-gui/NOTICES.md` credits the word lists, models and fonts.

| Part | Licence | Release |
|---|---|---|
{rows}
"""


def write_notices(files: Iterable[Path], folder: Path) -> None:
    """Stops the build, with every reason, unless all is known and may be passed on together."""
    works, problems = set(), set()
    for file in files:
        try:
            works.update(works_in(file))
        except Unknown as problem:
            problems.add(str(problem))
    problems |= {f"{work.name} has no licence text." for work in works if not (work.texts or _standard_texts(work))}
    under_gpl = ", ".join(sorted({work.name for work in works if _binds_the_whole(work)}))
    if under_gpl and any(INTEL in work.terms for work in works):
        problems.add(f"Intel's closed code within OpenCV may not be linked with code under the GPL: {under_gpl}.")
    if problems:
        raise SystemExit("\n".join([*sorted(problems), "Leave it out, or read its terms and add it to licences.toml."]))

    shutil.rmtree(folder, ignore_errors=True)
    _copy_texts(works, folder / "licences")
    whole = _AS_GPL.format(names=under_gpl) if under_gpl else _AS_PARTS
    rows = "\n".join(f"| {work.name} | {work.licence} | {work.origin} |" for work in sorted(works))
    (folder / "NOTICES.md").write_text(_PAGE.format(whole=whole, rows=rows), "utf-8")


def _binds_the_whole(work: Work) -> bool:
    return work.linked and bool(re.search(r"\bGPL-\S+(?!\S| WITH)", work.licence))


def _standard_texts(work: Work) -> list[Path]:
    paths = (PACKAGING / "licences" / f"{re.sub('-only|-or-later', '', term)}.txt" for term in work.terms)
    return [path for path in paths if path.exists()]


def _copy_texts(works: set[Work], folder: Path) -> None:
    (ours := folder / "strands-gui").mkdir(parents=True)
    for path in (ROOT / "LICENSE", ROOT / "NOTICES.md", ROOT / "resources" / "fonts" / "OFL.txt"):
        shutil.copy(path, ours)
    shutil.copytree(ROOT / "wordlists" / "notices", ours / "wordlists")
    for path in {PACKAGING / "licences" / "GPL-3.0.txt"}.union(*map(_standard_texts, works)):
        shutil.copy(path, folder)
    for origin, texts in {work.origin: work.texts + work.parts_lists for work in works if work.texts}.items():
        (own := folder / re.sub(r"[^\w.]+", "-", origin)).mkdir()
        for number, path in enumerate(texts):
            shutil.copy(path, own / (f"{number}-{path.name}" if (own / path.name).exists() else path.name))
