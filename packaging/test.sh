#!/bin/sh
# Lint, types, layers and tests. Installs what is missing first. Arguments go to pytest.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

export STRANDS_GUI_CACHE="$root/build/tests/cache" # as in tests/conftest.py, since set-up compiles the kernels
install_system_packages xvfb xauth xdotool dbus-daemon
install_app "[dev]"
cd "$root"
"$bin/ruff" check
"$bin/ruff" format --check
"$bin/lint-imports"
"$bin/mypy"
"$bin/python" -m pytest --numprocesses 2 --dist worksteal "$@"
