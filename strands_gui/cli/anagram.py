"""The `anagram` command."""

import argparse
from itertools import groupby

from strands_gui.cli.sources import options_from
from strands_gui.cli.terminal import print_json
from strands_gui.core.errors import InputError
from strands_gui.games.listing import hidden_note
from strands_gui.words.anagrams.query import Query, find_words
from strands_gui.words.lists.play import is_offensive, playable


def list_anagrams(args: argparse.Namespace) -> int:
    try:
        query = Query(args.letters, args.exact, args.extra, args.must, args.pattern, args.filter)
        listed = playable(options_from(args), "anagram")
        words = find_words(query, listed)
    except InputError as error:
        if not args.json:
            raise
        print_json({"source": args.letters, "error": str(error)})
        return 1
    if args.json:
        marks = ("common", "offensive", "informal")
        found = [{"word": word} | dict(zip(marks, listed.standing(word), strict=True)) for word in words]
        print_json({"source": args.letters, "words": found})
    else:
        shown = sorted((word for word in words if args.offensive or not is_offensive(word)), key=len, reverse=True)
        lines = [f"{length:>2}  {' '.join(group)}" for length, group in groupby(shown, len)]
        print("\n".join([*(lines or ["No words."]), *hidden_note(len(words) - len(shown))]), flush=True)
    return 0
