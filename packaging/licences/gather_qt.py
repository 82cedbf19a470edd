"""Write pyside6.txt, the credits and licences of the others' code within Qt, which its wheel lacks.

Give it the Debian files of qt6-base-doc-html, qt6-imageformats-doc-html, qt6-svg-doc-html and wayland-protocols.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication, QTextDocument

MODULES = ("qtcore", "qtdbus", "qtgui", "qtimageformats", "qtsvg")  # those in a bundle that hold others' code
RULE = "\n\n" + "-" * 80 + "\n\n"


def credit_in(page: Path) -> str:
    html = page.read_text("utf-8")
    document = QTextDocument()
    document.setHtml(html[html.index('<h1 class="title">') : html.index('<div class="footer">')])
    return "\n".join(map(str.rstrip, document.toPlainText().strip().splitlines()))


def main(packages: list[str]) -> None:
    with TemporaryDirectory() as folder:
        for package in packages:
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
        pages = [page for module in MODULES for page in sorted(Path(folder).rglob(f"{module}-attribution-*.html"))]
        protocols = Path(folder, "usr/share/doc/wayland-protocols/copyright").read_text("utf-8").strip()
        sources = "\n".join(Path(package).name for package in packages)
        parts = [f"Others' code within Qt, on any system, as credited in:\n\n{sources}", *map(credit_in, pages)]
    Path(__file__).with_name("pyside6.txt").write_text(RULE.join([*parts, protocols]) + "\n", "utf-8")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    main(sys.argv[1:])
