"""The command line's grammar."""

import argparse
import math
import os
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path

from strands_gui import __version__
from strands_gui.cli.game_flags import add_game_flags, usage_type
from strands_gui.cli.hint_topics import TOPIC_HELP, topic_from
from strands_gui.cli.maker_flags import add_maker_flags, check_wanted
from strands_gui.cli.picture_flags import add_picture_flags
from strands_gui.games.flags import LANGUAGE, at_least
from strands_gui.games.making.wishes import MOST_IN_A_PACK
from strands_gui.games.registry import DEFAULT_GAME, GAMES, all_titles
from strands_gui.render.styles import Style
from strands_gui.words.filters import FILTER_HELP, word_filter

_ABOUT = f"""Solve from a picture or typed letters: {all_titles("and")}.

  strands-gui [FILE...]          open the window
  strands-gui read FILE...       say what is on each picture
  strands-gui solve INPUT...     read if need be, then solve
  strands-gui make [INPUT...]    make a puzzle of any game, from your own words or a seed
  strands-gui anagram LETTERS    list the words that the letters make
  strands-gui define WORD...     say what an English word means
  strands-gui strike GAME WORD   leave out a word that the game refused, from now on
  strands-gui history            list the boards that the window has kept
  strands-gui phone              take pictures from a phone on this network, with no window
  strands-gui fetch-model        get the language model, which settles close calls
  strands-gui doctor             check this installation

Add --help to a command for its options."""


def _at_least(low: int) -> Callable[[str], object]:
    return usage_type(at_least(low))


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number of seconds above 0")


def _wordlist_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--wordlist", type=Path, metavar="FILE", help="use this list in place of the built-in one")


def _word_source_flags(parser: argparse.ArgumentParser) -> None:
    _wordlist_flag(parser)
    _offline_flag(parser)


def _language_flag(parser: argparse.ArgumentParser) -> None:
    add, kind = parser.add_argument, usage_type(LANGUAGE.convert)
    add(LANGUAGE.name, dest=LANGUAGE.name, type=kind, metavar=LANGUAGE.metavar, help=LANGUAGE.help)


def _offline_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="refuse the network: the model and the phone")


def _filter(text: str) -> str:
    word_filter(text)  # raises if it is none
    return text


def _offensive_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offensive", action="store_true", help="show slurs and obscenities too")


def _listing_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--common", action="store_true", help="use common words only")
    told = f"list only the words that fit. {FILTER_HELP}"
    parser.add_argument("--filter", type=usage_type(_filter), default="", metavar="TERMS", help=told)
    _offensive_flag(parser)


def _export_flags(parser: argparse.ArgumentParser, usual: Style) -> None:
    kinds = ", ".join(Style.PICTURE.suffixes) + ", .html for anyone to play, or .strands"
    parser.add_argument("--export", type=Path, metavar="FILE", help=f"write {kinds}; a folder for several")
    styles = [style.value for style in Style]
    parser.add_argument("--style", choices=styles, default=usual, help=f"how the export looks (default: {usual})")


def _window(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="pictures, saved puzzles or text")
    parser.add_argument("--camera", metavar="N-or-VIDEO-FILE", help="start on this camera")
    parser.add_argument("--newest", action="store_true", help="open the newest board among the phone's screenshots")
    parser.add_argument("--game", choices=GAMES, help="default: told from the picture")
    _language_flag(parser)
    _word_source_flags(parser)
    parser.add_argument("--version", action="version", version=f"strands-gui {__version__}")


def _puzzles(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", metavar="INPUT", help="a picture, text, JSON or saved file; - for stdin; or the letters")
    add("--game", choices=GAMES, help=f"default: told from the picture or the JSON; {DEFAULT_GAME} for typed rows")
    add("--json", action="store_true", help="print one JSON object a puzzle")
    add("--top", type=_at_least(1), default=1, metavar="K", help="give up to K ranked answers")
    add("--hint", type=_at_least(0), metavar="N", help="give the first N hints in place of the answer")
    add("--hint-on", type=usage_type(topic_from), default="", metavar="WHAT", help=TOPIC_HELP)
    _export_flags(parser, Style.BOARD)
    add(
        "--time-limit",
        type=_seconds,
        metavar="S",
        help="give the best so far after S seconds (default: the game's own)",
    )
    _word_source_flags(parser)
    _listing_flags(parser)
    add(
        "--played",
        action="append",
        default=[],
        metavar="WORDS",
        help="words that you tried, to be judged; may be repeated",
    )
    add_picture_flags(parser)
    add_game_flags(parser)


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 6 and 0 < int(text) <= MOST_IN_A_PACK):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MOST_IN_A_PACK}")
    return int(text)


def _make(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", metavar="INPUT", help="a word, a quote, a file of words, JSON or JSON lines; - for stdin")
    add("--game", choices=GAMES, help=f"default: told from the JSON, or {DEFAULT_GAME}")
    add_maker_flags(parser)
    add("--count", type=_count, default=1, metavar="N", help="make N different puzzles; a .pdf export is then a pack")
    add("--time-limit", type=_seconds, metavar="S", help="give up after S seconds (default: the game's own)")
    add("--rivals", action=argparse.BooleanOptionalAction, help="look for an answer as good (default: for one board)")
    add("--save", type=Path, metavar="FILE", help="write a .strands file that a friend can play")
    _export_flags(parser, Style.PRINTABLE)
    add("--json", action="store_true", help="print one JSON object a board")
    parser.set_defaults(wordlist=None)


def _anagram(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("letters", metavar="LETTERS", help="the rack; ? is a blank")
    add("--exact", action="store_true", help="use every letter")
    add("--extra", type=_at_least(0), default=0, metavar="N", help="allow up to N more letters")
    add("--must", default="", metavar="LETTERS", help="letters that the word has to use")
    add("--pattern", default="", metavar="P", help="such as B..D or *ING: a dot is a letter, a star is any")
    add("--json", action="store_true", help="print one JSON object")
    _language_flag(parser)
    _word_source_flags(parser)
    _listing_flags(parser)


def _define(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="a word, or a phrase in quotes")
    parser.add_argument("--json", action="store_true", help="print one JSON object a word")
    _offensive_flag(parser)


def _strike(parser: argparse.ArgumentParser) -> None:
    add, lists = parser.add_argument, [name for game in GAMES.values() for name in game.play.word_lists]
    add("list_name", choices=lists, metavar="GAME", help=f"one of {', '.join(lists)}")
    add("words", nargs="*", metavar="WORD", help="with none, the struck words are only listed")
    add("--restore", action="store_true", help="put these words back")
    _language_flag(parser)
    add("--json", action="store_true", help="print one JSON object")


def _history(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a board, which solve takes")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) < 6 and int(text) < 2**16):
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def _phone(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", metavar="ADDRESS", help="the address to listen on (default: this computer's on its private network)")
    add("--port", type=_port, metavar="N", help="0 takes any that is free")
    add("--remember", action="store_true", help="keep this address working the next time, here and in the window")
    add("--forget", action="store_true", help="end the remembered address at once, and serve nothing")
    add("--json", action="store_true", help='print {"url"} in place of the code')
    _wordlist_flag(parser)


def _fetch_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="copy it from here, not from the hub")
    _offline_flag(parser)


_GRAMMARS: dict[str | None, Callable[[argparse.ArgumentParser], None]] = {
    None: _window,
    "read": _puzzles,
    "solve": _puzzles,
    "make": _make,
    "anagram": _anagram,
    "define": _define,
    "strike": _strike,
    "history": _history,
    "phone": _phone,
    "fetch-model": _fetch_model,
    "doctor": lambda parser: None,
}
COMMANDS = tuple(filter(None, _GRAMMARS))


def _expand_wildcards(parsed: argparse.Namespace) -> None:
    """Windows' shells leave that to each program."""
    from strands_gui.cli.file_names import expanded

    if "inputs" in parsed:
        parsed.inputs = expanded(parsed.inputs)
    if "files" in parsed:
        parsed.files = [Path(name) for name in expanded(map(str, parsed.files))]


def _refuse_mistyped_command(parser: argparse.ArgumentParser, files: Sequence[Path]) -> None:
    for path in files:
        if not os.path.lexists(path) and (meant := get_close_matches(str(path), COMMANDS, 1, 0.75)):
            parser.error(f"there is no file {path}. A command comes first: strands-gui {meant[0]} ...")


def parse_arguments(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    """`command` is None for the window."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = words.pop(0) if words and words[0] in COMMANDS else None
    parser = argparse.ArgumentParser(
        prog=f"strands-gui {command or ''}".strip(),
        description=None if command else _ABOUT,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    _GRAMMARS[command](parser)
    parsed = parser.parse_intermixed_args(words, argparse.Namespace(command=command))
    if sys.platform == "win32":
        _expand_wildcards(parsed)
    if getattr(parsed, "hint_on", "") and parsed.hint is None:
        parsed.hint = 1
    if command == "make":
        check_wanted(parser, parsed)
    if command is None:
        _refuse_mistyped_command(parser, parsed.files)
    return parsed
