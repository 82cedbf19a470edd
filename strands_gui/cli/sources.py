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
from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.core.text import decode
from strands_gui.games.flags import LANGUAGE
from strands_gui.storage import inputs
from strands_gui.storage.own_words import with_own_words


def items_in_argument(argument: str, args: argparse.Namespace) -> Iterator[inputs.Item]:
    game, code_page = args.game, _code_page(args)
    if argument == "-":
        return _items_in_standard_input(game, code_page)
    if os.path.lexists(argument) or looks_like_a_file(argument):
        return inputs.items_in_file(Path(argument), game, code_page)
    return inputs.items_in_text(argument, argument, game)


def text_in_argument(argument: str, args: argparse.Namespace) -> str:
    """A plain word stands for itself, even where a file has that name."""
    if argument == "-":
        return decode(_standard_input(inputs.MAX_TEXT_BYTES), _code_page(args))
    if looks_like_a_file(argument) or (not argument.isalpha() and os.path.lexists(argument)):
        return decode(read_bytes(Path(argument), inputs.MAX_TEXT_BYTES), _code_page(args))
    return argument


def _items_in_standard_input(game: str | None, code_page: str) -> Iterator[inputs.Item]:
    try:
        return inputs.items_in_bytes(_standard_input(inputs.MAX_FILE_BYTES), "-", game, code_page=code_page)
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


def language_from(args: argparse.Namespace) -> Language | None:
    return LANGUAGES.get(vars(args).get(LANGUAGE.name) or "")


def _code_page(args: argparse.Namespace) -> str:
    return (language_from(args) or ENGLISH).code_page


def options_from(args: argparse.Namespace, top: int = 1, for_hints: bool = False) -> Options:
    options = Options(top, args.wordlist, for_hints=for_hints, common_only="common" in args and args.common)
    return with_own_words(options, language_from(args) or ENGLISH)
