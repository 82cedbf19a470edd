#!/bin/sh
# Lint, types, layers and tests. Installs what is missing first. Arguments go to pytest.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

install_system_packages xvfb xauth xdotool dbus-daemon
install_app "[dev]"
cd "$root"
"$bin/ruff" check
"$bin/ruff" format --check
"$bin/lint-imports"
"$bin/mypy" &
types=$!
"$bin/strands-gui" doctor # compiles the kernels once, for all the test processes
wait $types
"$bin/python" -m pytest --numprocesses 2 --dist worksteal "$@"
