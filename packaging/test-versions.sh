#!/bin/sh
# The tests at one end of the versions that pyproject.toml allows, in an environment of its own.
# Usage: test-versions.sh lowest|newest [PYTEST ARGS]. uv fetches the Python, unless PYTHON names one.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

case ${1:-} in
lowest) version=3.11 resolution=lowest-direct ;;
newest) version=3.15 resolution=highest ;;
*) say "Say which end to test: lowest or newest." && exit 2 ;;
esac
place=${STRANDS_GUI_BUILD:-$root/build}/$1
shift

export STRANDS_GUI_CACHE="$root/build/tests/cache" # as in test.sh
find_uv
cd "$root"
"$uv" venv --quiet --clear --python "${PYTHON:-$version}" "$place/venv"
export VIRTUAL_ENV="$place/venv"
# Resolved apart from the test tools, which are wanted at their newest.
"$uv" pip compile --resolution $resolution --only-binary :all: --no-header --no-annotate pyproject.toml >"$place/pins"
cat "$place/pins"
"$uv" pip install --quiet --only-binary :all: --no-binary strands-gui --constraint "$place/pins" --editable ".[dev]"
venv=$VIRTUAL_ENV
find_bin
"$bin/python" -m pytest "$@"
