"""How a Boggle board is drawn, doubted and remembered."""

from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import tiles_of
from strands_gui.core.overlay import Label
from strands_gui.games.boggle.puzzle import BONUSES, USUAL_SIZES, BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RULES, RUZZLE, TileRules, rules_for
from strands_gui.games.display import Display
from strands_gui.games.handout import Handout
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import PageRules
from strands_gui.games.rows import format_rows
from strands_gui.games.titles import doubts_about
from strands_gui.games.types import Move

LAST_RULES = "boggle rules"  # among the remembered choices


class BoggleBoard(Board[BogglePuzzle]):
    task = "Trace words through touching letters, using none twice in a word."

    def handout(self, puzzle: BogglePuzzle, shown: Display) -> Handout:
        task = f"{self.task}\nA word has {rules_for(puzzle).min_length} letters or more."
        return replace(super().handout(puzzle, shown), task=task)

    def bare(self, puzzle: BogglePuzzle) -> Display:
        """The tiles, with their values and bonuses where the rules heed them."""
        rules, tiles = rules_for(puzzle), tiles_of(puzzle.rows)
        if not isinstance(rules, TileRules):
            return Display(tiles)
        priced = {cell: rules.priced(puzzle, cell) for cell, tile in tiles.items() if tile}
        tiles |= {cell: f"{tile}{value or ''}" for cell, (tile, value, _) in priced.items()}
        bonuses = ((cell, bonus) for cell, (_, _, bonus) in priced.items() if bonus and rules is RUZZLE)
        return Display(
            tiles, backdrop=tuple(Label(cell, b, list(BONUSES).index(b) + 1, badge=True) for cell, b in bonuses)
        )


class BogglePage(PageRules[BogglePuzzle, BoggleSolution]):
    def shortest(self, puzzle: BogglePuzzle) -> int:
        return rules_for(puzzle).min_length


class BoggleDoubts(Doubts[BogglePuzzle, BoggleSolution]):
    def about_text(self, text: str, puzzle: BogglePuzzle) -> tuple[str, ...]:
        return doubts_about(text, puzzle.rows, USUAL_SIZES)


class BoggleMemory(Memory[BogglePuzzle]):
    def known_as(self, puzzle: BogglePuzzle) -> str:
        return format_rows(puzzle.rows)

    def title(self, puzzle: BogglePuzzle) -> str:
        rows, top = puzzle.rows, " ".join(filter(None, puzzle.rows[0][:6]))
        return f"{rules_for(puzzle).title} {len(rows)}×{len(rows[0])}" + (f", top row {top}" if top else "")

    def unplayed(self, puzzle: BogglePuzzle) -> BogglePuzzle:
        return replace(puzzle, players=(), allowed=(), word_count=None, by_length=())

    def as_last_time(self, puzzle: BogglePuzzle, choices: Mapping[str, str]) -> Move[BogglePuzzle] | None:
        if puzzle.rules or not puzzle.app_unknown or (rules := RULES.get(choices.get(LAST_RULES, ""))) is None:
            return None
        note = f"The picture does not show which app this is, so it has the {rules.title} rules that you chose last."
        return Move(note, replace(puzzle, rules=rules.name))

    def on_equal_terms(self, earlier: BogglePuzzle, later: BogglePuzzle) -> tuple[BogglePuzzle, BogglePuzzle]:
        """The rules say whether a tile shows a value."""
        rules = later.rules or earlier.rules
        return replace(earlier, rules=rules), replace(later, rules=rules)

    def carried_over(self, earlier: BogglePuzzle, later: BogglePuzzle) -> BogglePuzzle:
        kept = ("values", "bonuses", "players", "allowed", "timed", "word_count", "by_length")
        return replace(later, **{name: getattr(later, name) or getattr(earlier, name) for name in kept})
