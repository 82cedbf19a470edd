#!/bin/sh
# Check that every dependency has a wheel on each system and Python that docs/install.md lists.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

find_uv
export MACOSX_DEPLOYMENT_TARGET=14.0
status=0
while read -r platform versions; do
    for version in $versions; do
        if "$uv" pip compile --quiet --only-binary :all: --python-platform "$platform" --python-version "$version" \
            "$root/pyproject.toml" >/dev/null; then
            echo "ok      $platform $version"
        else
            echo "FAILED  $platform $version"
            status=1
        fi
    done
done <<END
x86_64-manylinux_2_28 3.11 3.12 3.13 3.14 3.15
aarch64-manylinux_2_31 3.11 3.12 3.13
aarch64-manylinux_2_39 3.14 3.15
aarch64-apple-darwin 3.11 3.12 3.13 3.14 3.15
x86_64-apple-darwin 3.11 3.12 3.13
x86_64-pc-windows-msvc 3.11 3.12 3.13 3.14 3.15
aarch64-pc-windows-msvc 3.12 3.13 3.14
END
exit $status
