"""A rack that can be cleared: the tiles of a few words, each with time enough for its turn."""

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.languages import Language
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, Tile, tile_cell
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.making.familiar import familiar_at, familiar_words
from strands_gui.games.making.wishes import LEVEL, tries, wishes_in
from strands_gui.games.parts.maker import Made, Maker
from strands_gui.games.types import Json

LENGTHS_AT = ((5, 5, 4), (6, 4, 4), (6, 5, 5, 5))  # of the word for each turn, by level; they fill whole rows
_SLACK_AT = ((0, 1, 2, 3), (0, 0, 1, 2), (0, 0, 0, 1, 2))  # the turns that a tile may have to spare
_MOST_DEALS = 200


class AlphabearMaker(Maker[AlphabearPuzzle]):
    fields = (LEVEL,)
    about = "A rack that common words can clear before any tile turns to stone."

    def warm_up(self, language: Language) -> None:
        familiar_words(language)

    def make(self, request: Json, job: Job) -> Made[AlphabearPuzzle]:
        wishes = wishes_in(request)
        random, known = wishes.random("rack"), familiar_at(wishes.rank, wishes.language)
        turns = [[word for word in known if len(word) == length] for length in LENGTHS_AT[wishes.rank]]
        for _ in tries(_MOST_DEALS, job):
            letters = [(letter, turn) for turn, words in enumerate(turns, 1) for letter in random.choice(words)]
            random.shuffle(letters)
            dealt = [(letter, turn + random.choice(_SLACK_AT[wishes.rank])) for letter, turn in letters]
            tiles = tuple(Tile(letter, countdown, countdown == 1) for letter, countdown in dealt)
            shown = {tile_cell(n): tile.letter for n, tile in enumerate(tiles)}
            if any(tile.must for tile in tiles) and not any(rude_trails(shown, wishes.language)):
                return Made(AlphabearPuzzle(tiles, language=wishes.language))
        raise InputError("No rack was found. Try another seed.")
