"""The one file that a player downloads: an archive, an installer or a disk image."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from places import BUILD, BUNDLE, DIST, NOTICES, PACKAGING

from strands_gui import __version__


def add_what_is_beside_the_program() -> None:
    """A Mac's app is sealed, and has its notices inside already."""
    if sys.platform != "darwin":
        shutil.copytree(NOTICES, BUNDLE, dirs_exist_ok=True)
    if sys.platform == "linux":
        shutil.copy(PACKAGING / "install-desktop.sh", BUNDLE)
        for name in ("strands-gui.desktop", "strands-gui.xml", "fonts.conf"):
            shutil.copy(PACKAGING / name, BUNDLE / "_internal")


def pack() -> Path:
    system, suffix, packer = _KINDS[sys.platform]
    target = DIST / f"strands-gui-{__version__}-{system}-{platform.machine().lower()}{suffix}"
    target.unlink(missing_ok=True)
    packer(target)
    return target


def _archive(target: Path) -> None:
    subprocess.run(["tar", "--owner=0", "--group=0", "-czf", target, "-C", DIST, BUNDLE.name], check=True)


def _installer(target: Path) -> None:
    """Its uninstaller names each file, so that it deletes nothing else in the folder."""
    inside = [(path.is_dir(), path.relative_to(BUNDLE)) for path in sorted(BUNDLE.rglob("*"), reverse=True)]
    lines = [f'{"RMDir" if is_folder else "Delete"} "$INSTDIR\\{path}"' for is_folder, path in inside]
    (removals := BUILD / "removals.nsh").write_text("\n".join(lines), "utf-8-sig")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")):
        raise SystemExit("The installer is made with NSIS. Run: winget install NSIS.NSIS")
    values = {"VERSION": __version__, "BUNDLE": BUNDLE, "REMOVALS": removals, "TARGET": target}
    flags = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-WX", *flags, PACKAGING / "installer.nsi"], check=True)


def _disk_image(target: Path) -> None:
    with TemporaryDirectory() as folder:
        subprocess.run(["ditto", BUNDLE, Path(folder, BUNDLE.name)], check=True)
        shutil.copytree(NOTICES, folder, dirs_exist_ok=True)
        Path(folder, "Applications").symlink_to("/Applications")
        Path(folder).chmod(0o755)
        command = ["hdiutil", "create", "-volname", "Strands GUI", "-format", "UDZO", "-srcfolder", folder, target]
        subprocess.run(command, check=True)


_KINDS = {
    "linux": ("linux", ".tar.gz", _archive),
    "win32": ("windows", "-setup.exe", _installer),
    "darwin": ("macos", ".dmg", _disk_image),
}
