#!/bin/sh
# Build this system's download in dist/: an archive on Debian or Ubuntu, a disk image on macOS. It needs micromamba.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
STRANDS_GUI_VENV=$root/build/venv # its own, so that no development tool is swept in
. "$root/packaging/setup.sh"

install_system_packages binutils gcc liblapack3 libblas3 libcups2 libwayland-client0 libwayland-cursor0 libxcb-randr0 \
    libxcb-sync1 libxcb-xfixes0
install_app "[build]"
"$bin/python" "$root/packaging/bundle"
