"""The file that a friend gets: a page for any browser, or a puzzle for this app."""

from pathlib import Path

from strands_gui.core.files import write_bytes
from strands_gui.render.page import to_html
from strands_gui.session.friends import for_a_friend, playable
from strands_gui.session.state import State
from strands_gui.storage import saved, web_pages
from strands_gui.storage.naming import EXPORT_MARK
from strands_gui.storage.own_words import load_own_words


def send(state: State, solution: object, path: Path) -> None:
    if path.suffix.lower() in web_pages.SUFFIXES:
        write_bytes(path, to_html(playable(state, solution, _private_words(state))))
    else:
        write_bytes(path, saved.pack(for_a_friend(state, solution), comment=EXPORT_MARK.encode()))


def _private_words(state: State) -> frozenset[str]:
    from strands_gui.words.lists.play import built_in

    return frozenset(word for word in load_own_words(state.language) if word not in built_in(state.language))
