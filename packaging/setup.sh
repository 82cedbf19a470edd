# Sourced by the other scripts, with $root set. Installs only what is missing, and talks only on stderr.

venv=${STRANDS_GUI_VENV:-$root/.venv}
system_packages="tesseract-ocr libgl1 libegl1 libglib2.0-0 libfontconfig1 libxkbcommon0 libdbus-1-3
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-render-util0 libxcb-shape0
fonts-dejavu-core"

say() { echo "strands-gui: $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    # Newer releases renamed some libraries with a t64 suffix.
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Abbrev}\n' "$package" "${package}t64" 2>/dev/null | grep -q '^ii' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    say "Installing$missing"
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq </dev/null >&2 || true
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing \
        </dev/null >/dev/null || say "That failed. Run: sudo apt-get install$missing"
}

install_system_packages() {
    if have apt-get; then
        # shellcheck disable=SC2086
        apt_install $system_packages "$@"
    elif have tesseract; then
        return
    elif have brew; then
        say "For the best reading, run: brew install tesseract"
    elif have dnf; then
        say "Run: sudo dnf install tesseract mesa-libEGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
    elif have pacman; then
        say "Run: sudo pacman -S tesseract tesseract-data-eng libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
    elif have winget; then
        say "For the best reading, run: winget install UB-Mannheim.TesseractOCR"
    else
        say "For the best reading, install your system's tesseract package."
    fi
}

find_python() {
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        have $python && $python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    say "Python 3.11 or newer is needed. Install it, then run this again."
    exit 1
}

# Sets $bin. The argument names the extras, as in "[dev]"; a stamp for each spares later runs the install.
install_app() {
    stamp="$venv/installed$1"
    if ! cmp -s "$root/pyproject.toml" "$stamp"; then
        find_python
        say "Setting up $venv; this happens once."
        if ! $python -c 'import ensurepip' 2>/dev/null && have apt-get; then apt_install python3-venv; fi
        [ -f "$venv/pyvenv.cfg" ] || $python -m venv "$venv" >&2
        find_bin
        "$bin/python" -m pip install --quiet --disable-pip-version-check uv </dev/null >&2
        # Wheels only: on an older system, the newest release of a library may come as source alone.
        "$bin/uv" pip install --quiet --compile-bytecode --only-binary :all: --no-binary strands-gui \
            --python "$bin/python" --editable "$root$1" </dev/null >&2 ||
            "$bin/python" -m pip install --quiet --prefer-binary --editable "$root$1" </dev/null >&2
        say "Compiling the solvers for this computer."
        "$bin/python" -m compileall -q "$root/strands_gui" >&2 || true
        "$bin/python" -m strands_gui.cli.prepare </dev/null >&2 || true # if not now, then at their first use
        cp "$root/pyproject.toml" "$stamp"
    fi
    find_bin
}

fetch_model() {
    "$bin/strands-gui" fetch-model </dev/null >&2 ||
        say "Going on without the language model, so close calls in Strands stay open. Later, run: strands-gui fetch-model"
}

# Once only, so that a player who deletes the model, or cannot get it, is not kept waiting at every start.
fetch_model_once() {
    [ ! -f "$venv/model-tried" ] || return 0
    : >"$venv/model-tried"
    fetch_model
}

find_bin() {
    bin=$venv/bin
    [ -d "$bin" ] || bin=$venv/Scripts
}

find_uv() {
    uv=$(command -v uv) && return
    install_app ""
    uv=$bin/uv
}
