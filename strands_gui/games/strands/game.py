"""Strands as the app sees it: formats, edits and the way to the solver."""

import re
from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail, is_trail, spell
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.core.text import letters_only
from strands_gui.games import fields
from strands_gui.games.base import GridGame, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.flags import BAN, LOCK, Flag, at_least
from strands_gui.games.handout import Handout
from strands_gui.games.lines import moved
from strands_gui.games.progress import Guess, Verdict
from strands_gui.games.rows import folded, not_a_board, parse_rows
from strands_gui.games.strands.display import display
from strands_gui.games.strands.handout import handout
from strands_gui.games.strands.hints import TOPICS
from strands_gui.games.strands.play.carrying import carried_over, words_played
from strands_gui.games.strands.play.cover import SHORTEST_WORD, Progress
from strands_gui.games.strands.play.earners import ordinary_words
from strands_gui.games.strands.play.verdicts import judge
from strands_gui.games.strands.puzzle import MAX_CELLS, Answer, Recount, Retype, StrandsPuzzle, StrandsSolution, Word
from strands_gui.games.strands.secret import known_solution, sealed, unsealed
from strands_gui.games.strands.text import speaks_of_strands, typed_board

BEYOND_DOUBT = 0.9


class _WordForm(Struct):
    word: fields.Text | None = None
    path: fields.Cells | None = None
    spangram: bool | None = None


_Words = Annotated[tuple[str | _WordForm, ...], Meta(description='a list of {"word", "path", "spangram"}')]


class _Form(Struct):
    rows: fields.TypedRows
    clue: fields.Text = ""
    word_count: Annotated[int, fields.between(1, MAX_CELLS)] | None = None
    found: _Words = ()
    hinted: fields.Cells = ()
    locked: _Words = ()
    banned: fields.Words = ()
    secret: fields.Text = ""


class Strands(GridGame[StrandsPuzzle, StrandsSolution]):
    name = "strands"
    title = "Strands"
    example = "BANA/NAIT/FRUL/EIEP/MLAP"
    typing_help = "One row a line, or rows divided by slashes. Type ? for a letter that you cannot see."
    flags = (
        Flag("--clue", "clue", "the theme", "TEXT"),
        Flag("--words", "word_count", "the number of answers, the spangram counted", "N", at_least(1)),
        LOCK,
        BAN,
    )
    progress_keys = ("found", "hinted", "locked", "banned")
    usual_sizes = ((8, 6),)
    keys_tied_to_cells = ("found", "hinted", "locked")
    boxed_tiles = False
    playable = True
    hint_topics = TOPICS
    allows_unknown = True
    typed_marks = f".{UNKNOWN}"

    def parse(self, text: str) -> StrandsPuzzle:
        """Rows of letters, with the theme and the counter if they were copied from the game's page too."""
        typed = typed_board(text)
        rows = folded(parse_rows(typed.rows, self.usual_sizes, self.title), self.usual_sizes)
        if min(len(rows), len(rows[0])) == 1:
            raise InputError(not_a_board(len(rows) * len(rows[0]), self.usual_sizes, self.example))
        return self.from_json({"rows": rows, "clue": typed.theme, "word_count": typed.word_count})

    def claims(self, text: str) -> bool:
        return speaks_of_strands(text)

    def doubts_about(self, text: str, puzzle: StrandsPuzzle) -> tuple[str, ...]:
        return super().doubts_about(typed_board(text).rows, puzzle)

    def from_json(self, data: Json) -> StrandsPuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, single_letters=True, allow_unknown=self.allows_unknown)
        if (size := len(rows) * len(rows[0])) > MAX_CELLS:
            raise InputError(
                f"This board has {size:,} cells and the limit for Strands is {MAX_CELLS}. "
                "Check the rows, or choose Boggle."
            )
        found = tuple(_word_from(item, "found", rows) for item in form.found)
        played = [cell for word in found for cell in word.path]
        if not all(word.path for word in found) or len(set(played)) != len(played):
            raise WrongValueError("found", "each word a path, with no cell used twice")
        return StrandsPuzzle(
            rows,
            fields.line_of(form.clue) or None,
            form.word_count,
            found,
            fields.cells_on(rows, form.hinted, "hinted"),
            tuple(_word_from(item, "locked", rows) for item in form.locked),
            fields.words_of(form.banned, "banned"),
            unsealed(form.secret, rows) if form.secret else (),
        )

    def to_json(self, puzzle: StrandsPuzzle) -> Json:
        return {
            "rows": puzzle.rows,
            "clue": puzzle.clue,
            "word_count": puzzle.word_count,
            "found": [_word_json(word) for word in puzzle.found],
            "hinted": puzzle.hinted,
            "locked": [_word_json(word) for word in puzzle.locked],
            "banned": puzzle.banned,
        } | ({"secret": sealed(puzzle.secret)} if puzzle.secret else {})

    def solution_json(self, solution: StrandsSolution) -> Json:
        suggestions = [
            {"change": asdict(each.change), "probability": each.probability, "answer": _answer_json(each.answer)}
            for each in solution.suggestions
        ]
        return {"answers": [_answer_json(answer) for answer in solution.answers], "suggestions": suggestions}

    @property
    def word_lists(self) -> dict[str, str]:
        return {}  # any word may be an answer, so a ban holds for one puzzle only

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.strands.solver.solve import warm_up
        from strands_gui.words.grid import trails
        from strands_gui.words.lists import play

        warm_up()
        if options.for_hints:
            trails.warm_up(play.vocabulary(options))

    def compile_ahead(self) -> None:
        from strands_gui.games.strands.solver.rehearsal import rehearse_search

        rehearse_search()

    def compile_the_rest(self) -> None:
        from strands_gui.games.strands.solver.rehearsal import rehearse_words

        rehearse_words()

    def solve(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution:
        if puzzle.secret:
            solution = known_solution(puzzle.secret)
        else:
            from strands_gui.games.strands.solver.solve import solve

            solution = solve(puzzle, options, job)
        if puzzle.cut_off:  # the lost line explains a poor answer, so no letter or count is to be blamed for it
            solution = replace(solution, suggestions=())
        if not options.for_hints:
            return solution
        job.report_answer(solution)
        return replace(solution, ordinary=ordinary_words(puzzle, solution, options, job.restarted(self.time_limit)))

    def with_line(self, puzzle: StrandsPuzzle, edge: Edge) -> StrandsPuzzle:
        found, locked = (
            tuple(replace(word, path=moved(word.path, edge)) for word in words)
            for words in (puzzle.found, puzzle.locked)
        )
        wider = super().with_line(replace(puzzle, secret=()), edge)
        return replace(wider, found=found, locked=locked, hinted=moved(puzzle.hinted, edge))

    def with_doubts(self, puzzle: StrandsPuzzle, odds: LetterOdds, cut_off: tuple[Edge, ...]) -> StrandsPuzzle:
        return replace(puzzle, letter_odds=odds, cut_off=cut_off)

    def misread(self, solution: StrandsSolution) -> dict[Cell, str]:
        changes = (each.change for each in solution.suggestions if each.probability >= BEYOND_DOUBT)
        return {change.cell: change.letter for change in changes if isinstance(change, Retype)}

    def suggested_move(self, puzzle: StrandsPuzzle, solution: StrandsSolution) -> Move[StrandsPuzzle] | None:
        match solution.suggestions[0].change if solution.suggestions else None:
            case Retype(cell, letter):
                return Move(f"Use {letter}", self.with_tile(puzzle, solution, cell, letter))
            case Recount(count):
                return Move(f"Use {count}", replace(puzzle, word_count=count))
        return None

    def display(self, puzzle: StrandsPuzzle, solution: StrandsSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: StrandsPuzzle, shown: Display) -> Handout:
        return handout(puzzle)

    def is_sealed(self, puzzle: StrandsPuzzle) -> bool:
        return bool(puzzle.secret)

    def judge(
        self, puzzle: StrandsPuzzle, solution: StrandsSolution, view: View, guess: Guess, options: Options
    ) -> Verdict:
        from strands_gui.words.lists.play import vocabulary

        progress = Progress(puzzle, solution.answers[0], view)
        return judge(guess, progress, solution, lambda word: word in vocabulary(options))

    def words_played(self, puzzle: StrandsPuzzle) -> tuple[Guess, ...]:
        return words_played(puzzle)

    def carried_over(self, earlier: StrandsPuzzle, later: StrandsPuzzle) -> StrandsPuzzle:
        return carried_over(earlier, later)

    def lacks(self, puzzle: StrandsPuzzle) -> str | None:
        empty = sum(not tile for row in puzzle.rows for tile in row)
        return f"Type the letters: {counted(empty, 'cell')} to go." if empty else None

    def with_tile(
        self, puzzle: StrandsPuzzle, solution: StrandsSolution | None, cell: Cell, text: str
    ) -> StrandsPuzzle:
        edited = super().with_tile(puzzle, solution, cell, text)
        rows = edited.rows
        if rows == puzzle.rows:
            return puzzle
        found = tuple(replace(word, word=spell(rows, word.path)) for word in puzzle.found)
        locked = tuple(word for word in puzzle.locked if cell not in word.path)
        return replace(edited, found=found, locked=locked, secret=())

    def trace(
        self, puzzle: StrandsPuzzle, solution: StrandsSolution | None, cells: Trail, options: Options
    ) -> Traced[StrandsPuzzle]:
        from strands_gui.words.lists.play import vocabulary

        answered = (word for answer in solution.answers for word in answer.words) if solution else ()
        word = next((each.word for each in answered if each.path == cells), spell(puzzle.rows, cells))  # it fills in ?
        if puzzle.secret:  # there is no solver to steer
            is_answer = any(each.path == cells for each in puzzle.secret)
            return Traced(f"{word} is {'an' if is_answer else 'no'} answer here.", word if is_answer else "")
        if len(word) < SHORTEST_WORD or len(word) < len(cells):
            return Traced(f"A word has at least {SHORTEST_WORD} letters and no gaps.")
        if any(cell in played.path for played in puzzle.found for cell in cells):
            return Traced(f"{word} runs through a word that is already played. Clear that mark first.")
        remark = "" if word in vocabulary(options) else " It is no ordinary word; Undo takes it back."
        return Traced(f"Locked {word}.{remark}", move=_lock(puzzle, word, cells))

    def cell_moves(self, puzzle: StrandsPuzzle, cell: Cell) -> list[Move[StrandsPuzzle]]:
        moves = [
            Move(f"Clear the played mark on {word.word}", replace(puzzle, found=_without(puzzle.found, word)))
            for word in puzzle.found
            if cell in word.path
        ]
        if cell in puzzle.hinted:
            moves.append(Move("Clear the hint rings", replace(puzzle, hinted=())))
        return moves

    def word_moves(self, puzzle: StrandsPuzzle, entry: Entry) -> list[Move[StrandsPuzzle]]:
        if puzzle.secret and not (puzzle.found or puzzle.locked or puzzle.banned):
            return []  # there is no solver to steer
        for word in puzzle.found:
            if set(word.path) == set(entry.cells):
                return self.cell_moves(puzzle, word.path[0])
        for word in puzzle.locked:
            if word.word == entry.word:
                return [Move(f"Unlock {word.word}", replace(puzzle, locked=_without(puzzle.locked, word)))]
        if entry.word in puzzle.banned:
            allowed = tuple(word for word in puzzle.banned if word != entry.word)
            return [Move(f"Allow {entry.word} again", replace(puzzle, banned=allowed))]
        ban = Move(f"Ban {entry.word}", replace(puzzle, banned=(*puzzle.banned, entry.word)))
        clashes = any(cell in word.path for word in puzzle.found for cell in entry.cells)
        return [ban] if clashes else [_lock(puzzle, entry.word, entry.cells), ban]


def _lock(puzzle: StrandsPuzzle, word: str, cells: Trail) -> Move[StrandsPuzzle]:
    """Lock a word, and release whatever contradicts it."""
    kept = tuple(other for other in puzzle.locked if other.word != word and not set(other.path) & set(cells))
    banned = tuple(other for other in puzzle.banned if other != word)
    return Move(f"Lock {word}", replace(puzzle, locked=(*kept, Word(word, cells)), banned=banned))


def _without(words: tuple[Word, ...], word: Word) -> tuple[Word, ...]:
    return tuple(other for other in words if other != word)


def _word_from(item: str | _WordForm, key: str, rows: Rows) -> Word:
    form = _WordForm(item) if isinstance(item, str) else item
    path = fields.cells_on(rows, form.path or (), key)
    named, shown = letters_only(form.word or ""), spell(rows, path)
    word = named if not path or re.fullmatch(shown.replace(UNKNOWN, "."), named) else shown
    if not (word or path) or not is_trail(path):
        raise WrongValueError(key, "words whose paths step between neighbouring cells")
    return Word(word, path, bool(form.spangram))


def _word_json(word: Word) -> Json:
    return {"word": word.word, "path": word.path, "spangram": word.spangram}


def _answer_json(answer: Answer) -> Json:
    words = [_word_json(word) | _odds_json(word) for word in answer.words]
    return {"probability": answer.probability, "complete": answer.complete, "words": words}


def _odds_json(word: Word) -> Json:
    return {"text": word.text or word.word, "probability": word.probability, "unlisted": word.unlisted}
