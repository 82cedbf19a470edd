# PyInstaller recipe for a self-contained folder. Run through build.sh or build-windows.ps1.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules
from PySide6.QtGui import QGuiApplication, QIcon

from strands_gui import __version__
from strands_gui.core.caches import kernel_folder, shipped_kernels
from strands_gui.words.model.fetching import BUNDLED, SHRUNK, TOKENIZER

sys.path.insert(0, str(Path(SPECPATH, "bundle")))
import libraries
import tesseract
from notices import write_notices
from places import KERNELS, MODEL, NOTICES, PACKAGING, ROOT, Entry

UNUSED_MODULES = ["tkinter", "scipy", "pandas", "torch", "sympy", "setuptools", "pytest", "mypy", "hypothesis"]
UNUSED_MODULES += ["readline", "curses", "yaml", "numpy.f2py", "PIL._imagingft", "PIL._imagingtk"]
UNUSED_MODULES += ["huggingface_hub", "tqdm"]  # they only fetch the model
UNUSED_MODULES += [f"numba.np.ufunc.{name}" for name in ("omppool", "tbbpool")]
UNUSED_MODULES += [f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "OpenGL", "Test", "Sql")]
UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|Network|EglFS|EglFs)|translations|opengl32sw|cv2.data|api-ms-win|ucrtbase"
    r"|plugins.(tls|generic|egldevice|xcbgl|wayland-graphics|networkinformation)"
    r"|(lib|[/\\])q(eglfs|vnc|linuxfb|minimal|vkkhr|pdf|gtk3|direct2d|tvirtualkeyboard)"
)


def inside(path):
    return str("strands_gui" / path.relative_to(ROOT))


data = [
    (str(path), inside(path.parent))
    for folder in ("resources", "wordlists")
    for path in (ROOT / folder).rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
data += [(str(path), str(path.parent.relative_to(ROOT))) for path in (ROOT / "strands_gui").rglob("*.json")]
data += [(str(MODEL / BUNDLED.name / file.name), inside(BUNDLED)) for file in (TOKENIZER, SHRUNK)]
data += [(str(kernel_folder(KERNELS)), inside(shipped_kernels()))]

analysis = Analysis(
    [str(ROOT / "strands_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=[*collect_submodules("strands_gui"), "_cffi_backend"],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(PACKAGING / "bundle" / "at_start.py")],
    # As source files too: the cache is keyed on them (core/caches.py).
    module_collection_mode={"strands_gui": "pyz+py", "numba._version": "pyz+py"},
)
entries = [Entry(*entry) for entry in analysis.binaries + analysis.datas if not UNUSED_FILES.search(entry[0])]
binaries, files = [entry for entry in entries if entry.kind != "DATA"], [e for e in entries if e.kind == "DATA"]
if sys.platform != "darwin":  # there OpenCV needs it too
    binaries = libraries.without_x265(binaries)
if sys.platform == "linux":
    binaries = libraries.for_linux(binaries)
    # This hook would load Qt at every start, after which no helper can be forked. Qt finds its plug-ins without it.
    analysis.scripts = [script for script in analysis.scripts if script[0] != "pyi_rth_pyside6"]
files += tesseract.entries()

# A link has no source of its own, nor has a namespace package; PyInstaller makes base_library.zip of Python's modules.
everything = map(Entry._make, [*binaries, *files, *analysis.pure, *analysis.scripts])
sourced = [e for e in everything if e.kind != "SYMLINK" and e.source != "-" and e.name != "base_library.zip"]
write_notices([Path(entry.source) for entry in sourced], NOTICES)
if sys.platform == "darwin":
    files += Tree(str(NOTICES))

icon = None
if sys.platform != "linux":
    application = QGuiApplication(["build", "-platform", "offscreen"])
    icon = str(Path(workpath) / "icon.png")
    QIcon(str(ROOT / "resources" / "icon.svg")).pixmap(512).save(icon)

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
