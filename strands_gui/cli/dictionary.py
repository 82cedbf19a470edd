"""The `define` and `strike` commands."""

import argparse
import json

from strands_gui.cli.terminal import warn
from strands_gui.core.errors import InputError
from strands_gui.core.text import letters_only, shortened, typed_words
from strands_gui.storage.own_words import change_struck_words, load_struck_words
from strands_gui.words.definitions import full_entry, senses_of


def define(args: argparse.Namespace) -> int:
    failed = False
    for text in args.words:
        if word := letters_only(text):
            print(_as_json(word) if args.json else _as_text(word, args.offensive), flush=True)
            continue
        failed, error = True, f"“{shortened(text)}” is not a word. Use the letters A to Z."
        if args.json:
            print(json.dumps({"source": text, "error": error}), flush=True)
        else:
            warn(error)
    return int(failed)


def _as_json(word: str) -> str:
    senses = sorted(senses_of(word), key=lambda sense: sense.offensive)
    return json.dumps({"word": word, "senses": [sense._asdict() for sense in senses]})


def _as_text(word: str, offensive: bool) -> str:
    return "\n  ".join([word, *full_entry(word, offensive)])


def strike(args: argparse.Namespace) -> int:
    if stray := next((text for text in args.words if not typed_words(text)), None):
        raise InputError(f"“{shortened(stray)}” is not a word. Use the letters A to Z.")
    if words := typed_words("\n".join(args.words)):
        struck = change_struck_words(args.list_name, **{"remove" if args.restore else "add": words})
    else:
        struck = load_struck_words().get(args.list_name, ())
    told = f"Struck from {args.list_name}: {' '.join(struck) or 'nothing'}"
    print(json.dumps({"game": args.list_name, "struck": struck}) if args.json else told, flush=True)
    return 0
