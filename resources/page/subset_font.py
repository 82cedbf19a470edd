"""Cut the bold typeface down to what a page's tiles and headings need. Needs fonttools and brotli."""

from pathlib import Path

from fontTools import subset

from strands_gui.core.languages import MARKED_LETTERS

HERE = Path(__file__).parent
TEXT = "".join(map(chr, range(32, 127))) + MARKED_LETTERS + MARKED_LETTERS.lower() + "’‘“”–—…¡¿œŒ"

if __name__ == "__main__":
    source, target = HERE.parent / "fonts" / "LibreFranklin-Bold.ttf", HERE / "bold.woff2"
    choices = "--flavor=woff2", "--no-hinting", "--layout-features=kern", "--name-IDs=*"  # the names hold its licence
    subset.main([str(source), f"--text={TEXT}", f"--output-file={target}", *choices])
