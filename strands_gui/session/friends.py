"""A puzzle as it is sent to someone: to be played afresh, with nothing of the sender's picture or play."""

from dataclasses import dataclass, replace

from strands_gui.core.errors import InputError
from strands_gui.games.display import Display, View
from strands_gui.games.parts.page import PageRules
from strands_gui.games.play.base import Round, Target
from strands_gui.games.registry import GAMES
from strands_gui.session.accents import as_written
from strands_gui.session.playing import shown
from strands_gui.session.state import State

_MOST_MEANINGS = 80  # of the first words to be hinted


@dataclass(frozen=True)
class Playable:
    """All that a page is made of."""

    state: State
    rules: PageRules
    opening: Display  # the board before any word is played
    words: tuple[Target, ...]  # in the order for hints, each with its text
    meanings: dict[str, str]
    hidden_text: str

    @property
    def is_sure(self) -> bool:
        return all(word.sure for word in self.words if word.needed)


def for_a_friend(state: State, solution: object) -> State:
    puzzle = state.game.memory.unplayed(state.game.play.for_a_friend(state.puzzle, solution))
    return State(state.game, replace(puzzle, made=True))


def playable(state: State, solution: object, private_words: frozenset[str] = frozenset()) -> Playable:
    """Words that only the sender's own list has are left out, as nobody would see that the page holds them."""
    game = state.game
    if (rules := game.page) is None:
        titles = ", ".join(each.title for each in GAMES.values() if each.page)
        raise InputError(f"{game.title} has no page to play. Send a .strands file or a PDF; pages are for {titles}.")
    if solution is None:
        raise InputError("A page needs the puzzle's answer. Solve it first.")
    state = for_a_friend(state, solution)
    now = Round(state.as_played, solution, View(language=state.language))
    standing = game.play.standing(now)
    if not standing.needed or (rules.spends_cells and not standing.whole):
        raise InputError("This puzzle has no whole answer for a page to check. Check its letters first.")
    unsent = private_words if game.play.list_name(state.puzzle) and not game.play.brings_words(state.puzzle) else ()
    words = [
        word._replace(text=word.text or as_written(word.word, state))
        for word in standing.left
        if word.word not in unsent
    ]
    meanings = {
        word.word: rung.fact
        for word in words[:_MOST_MEANINGS]
        for rung in game.play.ladder(now, word)
        if word.needed and rung.kind == "meaning" and not rung.asked_only
    }
    opening = shown(state, solution, View(hints_only=True))
    return Playable(state, rules, opening, tuple(words), meanings, rules.hidden_text(state.puzzle, solution))
