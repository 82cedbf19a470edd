#!/bin/sh
# Build dist/strands-gui/ with PyInstaller. On macOS, where it is untested, it also makes dist/Strands GUI.app.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
STRANDS_GUI_VENV=$root/build/venv # its own, so that no development tool is swept in
. "$root/packaging/setup.sh"

install_system_packages binutils
install_app "[build]"
cd "$root"
"$bin/pyinstaller" --noconfirm --log-level WARN packaging/strands-gui.spec
if [ "$(uname)" = Linux ]; then # only these, as stripping breaks libraries that a wheel has patched
    strip dist/strands-gui/_internal/libpython* dist/strands-gui/_internal/llvmlite/binding/libllvmlite.so
fi
cp LICENSE NOTICES.md dist/strands-gui/
cd /
"$root/dist/strands-gui/strands-gui" solve "$root/resources/samples/strands.png"
