#!/bin/sh
# Run the Linux archive in a bare Debian root that has no network, as a user who cannot write to it.
# Usage, as root: prove-linux.sh ARCHIVE [SCREENSHOT THEME]. The root is kept in build/bare.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"
archive=$1 screenshot=${2:-$root/resources/samples/strands.png} theme=${3:-Look up!}
bare=$root/build/bare

if [ -z "${APART:-}" ]; then
    apt_install debootstrap debian-archive-keyring iproute2 xvfb xdotool curl
    [ -d "$bare" ] || debootstrap --variant=minbase bookworm "$bare" >/dev/null
    # Its mounts and its processes all end with it.
    APART=yes exec unshare --mount --net --pid --fork sh "$0" "$@"
fi

inside() {
    chroot --userspec=65534:65534 "$bare" env -i HOME=/tmp PATH=/usr/bin:/bin LANG=C.UTF-8 DISPLAY=:9 "$@"
}
passed() { echo "ok  $*"; }
app=/opt/strands-gui/strands-gui

ip link set lo up
mount -t proc proc "$bare/proc"
for folder in "$bare/opt" "$bare/tmp" "$bare/dev/shm"; do mount -t tmpfs tmpfs "$folder"; done
tar -xf "$archive" -C "$bare/opt"
install -m 644 "$screenshot" "$bare/tmp/shot.png"

if inside dpkg-query --show | grep -E 'python|tesseract|qt|libx11|libgl1'; then exit 1; fi
passed "the root has no Python, Tesseract, Qt or X"

inside $app solve /tmp/shot.png --json --export /tmp/answer.png >"$bare/tmp/answer.json"
grep -qF "\"clue\": \"$theme\"" "$bare/tmp/answer.json"
grep -qF '"answers": [{' "$bare/tmp/answer.json"
passed "it solves the screenshot, with its theme"

inside $app phone --host 127.0.0.1 --port 0 --json >"$bare/tmp/phone.json" &
timeout 60 sh -c "until grep -q url '$bare/tmp/phone.json'; do sleep 0.2; done"
curl --silent --fail --noproxy '*' "$(cut -d '"' -f 4 "$bare/tmp/phone.json")" | grep -qi '<!doctype html'
passed "it serves the phone's page"

# The display is reached by its abstract socket, which belongs to this network alone.
Xvfb :9 -nolock -nolisten unix -screen 0 1280x900x24 -fbdir "$bare/tmp" 2>/dev/null &
timeout 60 sh -c 'until DISPLAY=:9 xdotool getmouselocation >/dev/null 2>&1; do sleep 0.2; done'
inside $app /tmp/shot.png &
DISPLAY=:9 timeout 60 xdotool search --sync --onlyvisible --name 'Strands GUI' >/dev/null
passed "it opens the window"

inside sh /opt/strands-gui/install-desktop.sh >/dev/null
grep -qF "Exec=\"$app\"" "$bare/tmp/.local/share/applications/strands-gui.desktop"
passed "it adds its menu entry"
