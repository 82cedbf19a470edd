"""The one flow of guess, verdict and hint, for every game and every front."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import reduce

from strands_gui.core.job import Options
from strands_gui.games.colours import with_numbers
from strands_gui.games.display import Display, View
from strands_gui.games.play.base import Guess, Round, Verdict
from strands_gui.games.play.display import in_play
from strands_gui.games.play.hints import Hint, Hints, Topic
from strands_gui.games.progress import Kind, Step
from strands_gui.games.word_lists import single_words, typed_entries
from strands_gui.session.accents import as_written, with_accents
from strands_gui.session.state import State


def shown(state: State, solution: object, view: View) -> Display:
    """The answer, or with `view.hints_only` the board in play."""
    now, game = _round(state, solution, view), state.game
    hides = view.hints_only and game.play.has_spoilers(state.puzzle)
    display = in_play(game, now) if hides else game.display(now.puzzle, solution, now.view)
    display = with_accents(display, state, has_list=solution is not None)
    return with_numbers(display) if view.numbered else display


def words_in(text: str, state: State) -> list[str]:
    """The guesses in what was typed or pasted."""
    words = typed_entries(text) if state.game.play.has_phrases else single_words(re.sub("[.?]", " ", text))
    return list(dict.fromkeys(map(state.language.word, words)))


def verdict_on(guess: Guess, state: State, solution: object, view: View, options: Options) -> Verdict:
    play, guess = state.game.play, _folded(guess, state)
    if solution is None:
        return Verdict("Guesses need the board to be solved first.")
    standing = play.standing(now := _round(state, solution, view))
    if not play.repeats_words and any(guess.word == each.word for each in standing.found):
        return Verdict(f"You have already found {as_written(guess.word, state)}.")
    return _with_accents(play.judge(now, guess, replace(options, language=state.language)), guess, state)


def verdict_on_mark(guess: Guess, state: State, solution: object, view: View) -> Verdict:
    """Of a word that the player says the real game took."""
    return state.game.play.marked(_round(state, solution, view), _folded(guess, state))


def _folded(guess: Guess, state: State) -> Guess:
    return guess._replace(word=state.language.folded(guess.word))


def _with_accents(verdict: Verdict, guess: Guess, state: State) -> Verdict:
    return replace(verdict, message=verdict.message.replace(guess.word, as_written(guess.word, state), 1))


def with_step(state: State, step: Step) -> State:
    play = state.game.play
    state = state.with_puzzle(play.next_turn(state.puzzle, step)) if step.is_found else state
    return replace(state, progress=play.recorded(state.progress, step))


def is_played_on(earlier: State, later: State) -> bool:
    """Whether nothing but play lies between the two."""
    if earlier.game is not later.game:
        return False
    if earlier.puzzle != later.puzzle:
        earlier = reduce(with_step, later.progress.found[len(earlier.progress.found) :], earlier)
    return replace(earlier, progress=later.progress) == later


def unmarked(state: State, word: str) -> State:
    """With a word neither found nor refused."""
    return replace(state, progress=state.game.play.unmarked(state.progress, word))


def with_day_finished(state: State, display: Display) -> State:
    """The record gains its date when the board in play is finished, and loses it if that is taken back."""
    day = (state.progress.finished or date.today().isoformat()) if display.result else ""
    return state if day == state.progress.finished else replace(state, progress=replace(state.progress, finished=day))


def with_guesses(state: State, solution: object, words: Iterable[str], view: View, options: Options) -> State:
    """Words played before the board was as it is, so they use up no tile. A note names each that does not count."""
    for word in words:
        verdict = verdict_on(Guess(word), state, solution, view, options)
        if verdict.step:
            state = replace(state, progress=state.game.play.recorded(state.progress, verdict.step))
        elif word not in state.progress.words:
            state = replace(state, notes=(*state.notes, verdict.message))
    return state


def hints_for(state: State, solution: object, view: View) -> Hints:
    now = _round(state, solution, view)
    return Hints(state.game.play, state.game.board, now, state.game.play.standing(now))


def with_first_hints(
    state: State, solution: object, view: View, count: int, about: Topic = ""
) -> tuple[State, Hint | None]:
    """So many hints in place of any that were taken, and the one that would come next."""
    state = replace(state, progress=state.progress.without(lambda step: step.kind is Kind.HINT))
    hints, steps = hints_for(state, solution, view), list[Step]()
    while (hint := hints.next(about)) and len(steps) < count:
        hints.take(hint.name)
        steps.append(Step(Kind.HINT, hint.name))
    return replace(state, progress=state.progress.then(*steps)), hint


def _round(state: State, solution: object, view: View) -> Round:
    return Round(state.as_played, solution, replace(view, progress=state.progress, language=state.language))
