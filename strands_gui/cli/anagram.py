"""The `anagram` command."""

import argparse

from strands_gui.cli.sources import options_from
from strands_gui.cli.terminal import print_json
from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH
from strands_gui.games.listing import hidden_note
from strands_gui.words.anagrams.query import Query, by_length, find_words
from strands_gui.words.lists.play import playable, written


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
        if listed.language is not ENGLISH:
            found = [each | {"text": written(word, listed.language)} for word, each in zip(words, found, strict=True)]
        print_json({"source": args.letters, "language": listed.language.code, "words": found})
    else:
        groups, hidden = by_length(words, listed, args.offensive)
        lines = [f"{length:>2}  {' '.join(group)}" for length, group in groups.items()]
        print("\n".join([*(lines or ["No words."]), *hidden_note(hidden)]), flush=True)
    return 0
