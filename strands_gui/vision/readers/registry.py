"""Every reader, by its game. Of two with equal evidence the earlier wins."""

from strands_gui.vision.readers.alphabear.reader import AlphabearReader
from strands_gui.vision.readers.base import Reader
from strands_gui.vision.readers.boggle.reader import BoggleReader
from strands_gui.vision.readers.gridogram.reader import GridogramReader
from strands_gui.vision.readers.letter_boxed.reader import LetterBoxedReader
from strands_gui.vision.readers.spelling_bee.reader import SpellingBeeReader
from strands_gui.vision.readers.strands.reader import StrandsReader
from strands_gui.vision.readers.word_search.reader import WordSearchReader
from strands_gui.vision.readers.wordscapes.reader import WordscapesReader

_ALL: tuple[Reader[object], ...] = (
    StrandsReader(),
    BoggleReader(),
    GridogramReader(),
    AlphabearReader(),
    SpellingBeeReader(),
    LetterBoxedReader(),
    WordscapesReader(),
    WordSearchReader(),
)
READERS = {reader.game: reader for reader in _ALL}
