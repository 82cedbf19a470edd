"""The `define` and `strike` commands."""

import argparse

from strands_gui.cli.sources import language_from
from strands_gui.cli.terminal import print_json, warn
from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import shortened, typed_words
from strands_gui.storage.own_words import change_struck_words, load_struck_words
from strands_gui.words.definitions import full_entry, senses_of


def define(args: argparse.Namespace) -> int:
    for text in args.words:
        word = ENGLISH.word(text)
        if word and args.json:
            senses = sorted(senses_of(word), key=lambda sense: sense.offensive)
            print_json({"word": word, "senses": [sense._asdict() for sense in senses]})
        elif word:
            print("\n  ".join([word, *full_entry(word, args.offensive)]), flush=True)
        elif args.json:
            print_json({"source": text, "error": _not_a_word(text)})
        else:
            warn(_not_a_word(text))
    return 0 if all(map(ENGLISH.word, args.words)) else 1


def strike(args: argparse.Namespace) -> int:
    for text in args.words:
        if text and not typed_words(text):
            raise InputError(_not_a_word(text))
    words, language = typed_words("\n".join(args.words)), language_from(args) or ENGLISH
    if not words:
        struck = load_struck_words(language).get(args.list_name, ())
    elif args.restore:
        struck = change_struck_words(args.list_name, remove=words, language=language)
    else:
        struck = change_struck_words(args.list_name, add=words, language=language)
    if args.json:
        print_json({"game": args.list_name, "struck": struck})
    else:
        print(f"Struck from {args.list_name}: {' '.join(struck) or 'nothing'}", flush=True)
    return 0


def _not_a_word(text: str) -> str:
    return f"“{shortened(text)}” is not a word. Use Latin letters."
