"""A board played without the window, by the steps that the window takes."""

from dataclasses import replace
from functools import cache

from strands_gui.core.job import Job, Options
from strands_gui.games.display import View
from strands_gui.games.play.base import Guess, Round
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.registry import GAMES
from strands_gui.session import playing
from strands_gui.session.state import State
from tests.support import sample

PLAY = View(hints_only=True)
_QUOTE = {"game": "gridogram", "rows": "IGTW/LHOR/DSAK/YNME"}
_SEARCH = "TIGERQX/ZQJXVKM/ELEPHAN/WZQXJVT/MONKEYQ/XQZVJKW/GIRAFFE"
BOARDS = {  # a small one for each game, and for each other way that a game is played
    "strands": sample.PUZZLE,
    "boggle": {"game": "boggle", "rows": "SLA/BIT"},
    "squaredle": {"game": "boggle", "rows": "TEEN/DEGA", "rules": "squaredle"},
    "wordscapes": {"game": "wordscapes", "letters": "PLANET", "layout": ["######", "#..#..", "#..###"]},
    "wheel alone": {"game": "wordscapes", "letters": "STOP"},
    "alphabear": {"game": "alphabear", "letters": "J3 U3 M4 P5 Y5 V6 O6 W7"},
    "gridogram": _QUOTE | {"quote": "Many hands make light work", "mode": "play"},
    "gridogram to crack": _QUOTE | {"lengths": [5, 5, 4]},
    "word-search": {"game": "word-search", "rows": _SEARCH, "targets": ["tiger", "mon key", "giraffe"]},
    "search with no list": {"game": "word-search", "rows": _SEARCH},
    "spelling-bee": {"game": "spelling-bee", "letters": "JUMPBOY"},
    "letter-boxed": {"game": "letter-boxed", "sides": "WKN/OBA/REH/CUT"},
}


def with_hints(state, *names):
    return replace(state, progress=state.progress.then(*(Step(Kind.HINT, name) for name in names)))


def solution_of(state, **options):
    state.game.warm_up(Options())
    return state.game.solve(state.as_played, Options(for_hints=True, **options), Job(60))


@cache
def _solved(name):
    state = State.from_json(GAMES[BOARDS[name]["game"]], BOARDS[name])
    return state, sample.solved_example(name)[2] if name == "strands" else solution_of(state)


class Player:
    def __init__(self, state, solution=None):
        self.state, self.solution = state, solution or solution_of(state)

    @classmethod
    def of(cls, name, *steps):
        """At one of BOARDS, with steps that its solver is not told of."""
        state, solution = _solved(name)
        return cls(replace(state, progress=Progress(steps)), solution)

    @property
    def shown(self):
        return self.showing(PLAY)

    def showing(self, view):
        return playing.shown(self.state, self.solution, view)

    @property
    def lines(self):
        return (shown := self.shown).entries[: shown.hints]

    @property
    def texts(self):
        return [f"{line.text} {line.detail}".strip() for line in self.lines]

    @property
    def standing(self):
        now = Round(self.state.as_played, self.solution, replace(PLAY, progress=self.state.progress))
        return self.state.game.play.standing(now)

    def guess(self, word, cells=()):
        return self._heed(playing.verdict_on(Guess(word, cells), self.state, self.solution, PLAY, Options()))

    def mark(self, word, cells=()):
        return self._heed(playing.verdict_on_mark(Guess(word, cells), self.state, self.solution, PLAY))

    def coming(self, about=""):
        return playing.hints_for(self.state, self.solution, PLAY).next(about)

    def hint(self, about=""):
        """Take one, and give the last line of the hints."""
        self.take(Step(Kind.HINT, self.coming(about).name))
        return self.lines[-1]

    def with_first_hints(self, count, about=""):
        return Player(playing.with_first_hints(self.state, self.solution, PLAY, count, about)[0], self.solution)

    def take(self, step):
        before, self.state = self.state, playing.with_step(self.state, step)
        if self.state.as_played != before.as_played:
            self.solution = None if self.state.lacks else solution_of(self.state)

    def _heed(self, verdict):
        if verdict.step:
            self.take(verdict.step)
        return verdict
