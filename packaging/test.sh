#!/bin/sh
# Lint, types, layers and tests. Installs what is missing first. Arguments go to pytest.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

export STRANDS_GUI_CACHE="$root/build/tests/cache" # as in tests/conftest.py, since set-up compiles the kernels
for_the_page=
have chromium || have chromium-browser || have google-chrome || for_the_page=chromium
have npm || for_the_page="$for_the_page npm"
# shellcheck disable=SC2086
install_system_packages xvfb xauth xdotool dbus-daemon $for_the_page
install_app "[dev]"
cd "$root"
"$bin/ruff" check
"$bin/ruff" format --check
linter=build/eslint/node_modules
[ -x $linter/.bin/eslint ] || npm install --silent --prefix build/eslint eslint@9 @eslint/js@9 globals@16
NODE_PATH=$root/$linter npm exec --prefix build/eslint --no -- eslint --config packaging/eslint.config.cjs resources
"$bin/lint-imports"
"$bin/mypy"
"$bin/python" -m pytest --numprocesses 2 --dist worksteal "$@"
