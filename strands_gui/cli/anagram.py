"""The `anagram` command."""

import argparse
import json
from itertools import groupby

from strands_gui.cli.sources import options_from
from strands_gui.core.errors import InputError
from strands_gui.words.anagrams.query import Query, find_words
from strands_gui.words.lists.play import vocabulary


def list_anagrams(args: argparse.Namespace) -> int:
    try:
        query = Query(args.letters, args.exact, args.extra, args.must, args.pattern)
        words = find_words(query, vocabulary(options_from(args)))
    except InputError as error:
        if not args.json:
            raise
        print(json.dumps({"source": args.letters, "error": str(error)}), flush=True)
        return 1
    if args.json:
        print(json.dumps({"source": args.letters, "words": [{"word": word} for word in words]}), flush=True)
    else:
        lines = [f"{length:>2}  {' '.join(group)}" for length, group in groupby(words, len)]
        print("\n".join(lines) or "No words.", flush=True)
    return 0
