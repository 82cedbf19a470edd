#!/bin/sh
# Start the app, or run the command when given arguments. Installs what is missing first.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/packaging/setup.sh"

install_system_packages
install_app ""
case " $* " in
*" --offline "* | *" fetch-model "*) ;;
*) fetch_model_once ;;
esac
exec "$bin/strands-gui" "$@"
