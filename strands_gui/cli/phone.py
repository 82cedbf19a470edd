"""`phone`: serve the phone's page with no window, until stopped."""

import argparse
import io
import sys
import time
from dataclasses import replace

import segno

from strands_gui.cli.qt import painting_application
from strands_gui.cli.terminal import print_json, warn
from strands_gui.core.errors import InputError
from strands_gui.core.job import Options
from strands_gui.phone import addresses
from strands_gui.phone.desk import Desk
from strands_gui.phone.server import PortBusyError, Server
from strands_gui.storage.phone_link import forget_link, remembered_link

_EVERY_ADDRESS = "0.0.0.0"
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"  # or a light terminal would show the code as a negative


def serve_phone(args: argparse.Namespace) -> int:
    if args.forget:
        forget_link()
        warn("The remembered address no longer works.")
        return 0
    application, old, own = painting_application(), remembered_link(), addresses.local_addresses()
    usual = addresses.usual_host(own, old.host if old else "")
    if not (host := args.host or usual):
        raise InputError(f"{addresses.NO_NETWORK} Or give an address with --host.")
    try:
        server = Server(host, args.port, desk := Desk(Options(wordlist=args.wordlist)))
    except PortBusyError as error:
        raise InputError(f"{error} Give another with --port, or 0 for any.") from error
    try:
        if args.remember:
            server.remember()
        url = replace(server.link, host=usual if host == _EVERY_ADDRESS and usual else host).url
        if args.json:
            print_json({"url": url})
        else:
            _show(url, [] if args.host else [each for each in own if each.host != host])
        desk.submit(desk.warm_up)
        while application:  # it has to outlive the painting
            time.sleep(1)
    finally:
        server.stop()
        desk.wait()
    return 0


def _show(url: str, others: list[addresses.Address]) -> None:
    """The code comes last, so that a small terminal has all of it in view."""
    other_hosts = [f"Try --host {each.host}, which is {each.interface}." for each in others]
    print("If the page does not open:", *addresses.IF_IT_FAILS, *other_hosts, sep="\n- ")
    print("\nWhoever has this address can send pictures. It is not encrypted, so use a network that you trust.")
    segno.make_qr(url).terminal(code := io.StringIO(), border=2, compact=True)
    for line in code.getvalue().splitlines():
        print(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if sys.stdout.isatty() else line)
    print(f"Scan the code, or open {url}\nCtrl-C stops it.", flush=True)
