"""What an INPUT on the command line stands for, and where words come from."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from strands_gui.cli.file_names import looks_like_a_file
from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.job import Options
from strands_gui.core.text import decode
from strands_gui.storage import inputs
from strands_gui.storage.own_words import with_own_words


def items_in_argument(argument: str, game: str | None) -> Iterator[inputs.Item]:
    if argument == "-":
        return _items_in_standard_input(game)
    if os.path.lexists(argument) or looks_like_a_file(argument):
        return inputs.items_in_file(Path(argument), game)
    return inputs.items_in_text(argument, argument, game)


def text_in_argument(argument: str) -> str:
    """A plain word stands for itself, even where a file has that name."""
    if argument == "-":
        return decode(_standard_input(inputs.MAX_TEXT_BYTES))
    if looks_like_a_file(argument) or (not argument.isalpha() and os.path.lexists(argument)):
        return decode(read_bytes(Path(argument), inputs.MAX_TEXT_BYTES))
    return argument


def _items_in_standard_input(game: str | None) -> Iterator[inputs.Item]:
    try:
        return inputs.items_in_bytes(_standard_input(inputs.MAX_FILE_BYTES), "-", game)
    except InputError as error:
        return iter([inputs.failed("-", error)])


def _standard_input(limit: int) -> bytes:
    try:
        data = sys.stdin.buffer.read(limit + 1)
    except (AttributeError, OSError, ValueError) as error:  # Python leaves sys.stdin as None where it was closed
        raise InputError("Standard input is closed. Pipe the puzzle in, or name a file.") from error
    if len(data) > limit:
        raise InputError(f"Standard input is over the limit of {limit // MEGABYTE} MB. Give less at a time.")
    return data


def options_from(args: argparse.Namespace, top: int = 1, for_hints: bool = False) -> Options:
    return with_own_words(
        Options(top, args.wordlist, for_hints=for_hints, common_only="common" in args and args.common)
    )
