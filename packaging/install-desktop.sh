#!/bin/sh
# Add the app to this user's menu and to "Open with" for pictures. Usage: install-desktop.sh [PROGRAM]
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
if [ -d "$here/_internal" ]; then # in a bundle
    program=${1:-$here/strands-gui} files=$here/_internal icon=$here/_internal/strands_gui/resources/icon.svg
else
    program=${1:-$(command -v strands-gui || echo "$here/run.sh")} files=$here icon=$here/../resources/icon.svg
fi
if [ ! -x "$program" ]; then
    echo "$program cannot be run. Give the path of the strands-gui program." >&2
    exit 1
fi

# The entry's own quoting: a backslash before " ` $ and \, each backslash then doubled, and %% for %.
quoted=$(realpath -s -- "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps" "$share/mime/packages"
{
    grep -v '^Exec=' "$files/strands-gui.desktop"
    printf 'Exec="%s" %%F\n' "$quoted"
} >"$share/applications/strands-gui.desktop"
cp "$icon" "$share/icons/hicolor/scalable/apps/strands-gui.svg"
cp "$files/strands-gui.xml" "$share/mime/packages/"
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
echo "Added Strands GUI to $share/applications."
