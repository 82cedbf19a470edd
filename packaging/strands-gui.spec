# PyInstaller recipe for a self-contained folder. Run through build.sh or build-windows.ps1.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtGui import QGuiApplication, QIcon

from strands_gui import __version__

root = Path(SPECPATH).parent
UNUSED_MODULES = ["tkinter", "scipy", "pandas", "torch", "sympy", "setuptools", "pytest", "mypy", "hypothesis"]
UNUSED_MODULES += [f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "OpenGL", "Test", "Sql")]
UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|Network|EglFS|EglFs)|translations|plugins.(tls|generic|egldevice)"
    r"|libq(eglfs|vnc|linuxfb|minimal|vkkhr|pdf|gtk3)|libgtk|libgdk|cv2.data|libonnxruntime\.so"
)

data = [
    (str(path), str("strands_gui" / path.parent.relative_to(root)))
    for folder in ("resources", "wordlists")
    for path in (root / folder).rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
data += [(str(path), str(path.parent.relative_to(root))) for path in (root / "strands_gui").rglob("*.json")]
data += copy_metadata("strands-gui", recursive=True)  # holds each package's licence, but for these two
data += collect_data_files("onnxruntime", includes=["LICENSE", "ThirdPartyNotices.txt"])
data += [(str(root / "packaging" / "licences"), "PySide6/licence")]

analysis = Analysis(
    [str(root / "strands_gui" / "__main__.py")],
    pathex=[str(root)],
    datas=data,
    hiddenimports=collect_submodules("strands_gui"),
    excludes=UNUSED_MODULES,
    # As source files: the cache is keyed on them (core/caches.py).
    module_collection_mode={"strands_gui": "py"},
)
binaries = [entry for entry in analysis.binaries if not UNUSED_FILES.search(entry[0])]
files = [entry for entry in analysis.datas if not UNUSED_FILES.search(entry[0])]

if sys.platform == "linux":
    from strands_gui.cli.qt import ON_X11

    # PyInstaller only warns of these, and the build would then fail on a user's machine.
    if missing := set(ON_X11) - {Path(entry[0]).name for entry in binaries}:
        raise SystemExit(f"Install these before building: {' '.join(ON_X11[name] for name in missing)}")

icon = None
if sys.platform != "linux":
    application = QGuiApplication(["build", "-platform", "offscreen"])
    icon = str(Path(workpath) / "icon.png")
    QIcon(str(root / "resources" / "icon.svg")).pixmap(512).save(icon)

archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("strands-gui", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Strands GUI", console=False))
folder = COLLECT(*programs, binaries, files, name="strands-gui")

if sys.platform == "darwin":
    camera = "The camera is used to read a puzzle. No picture leaves this computer."
    saved, pictures = "app.strands-gui.puzzle", ["public.image", "public.plain-text", "public.json"]
    plist = {
        "CFBundleShortVersionString": __version__,
        "NSCameraUsageDescription": camera,
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": name, "CFBundleTypeRole": role, "LSHandlerRank": rank, "LSItemContentTypes": types}
            for name, role, rank, types in (
                ("Saved word puzzle", "Editor", "Owner", [saved]),
                ("Picture or letters", "Viewer", "Alternate", pictures),
            )
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": saved,
                "UTTypeDescription": "Saved word puzzle",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": ["strands"]},
            }
        ],
    }
    BUNDLE(folder, name="Strands GUI.app", icon=icon, bundle_identifier="app.strands-gui", info_plist=plist)
