"""Each game's panel, by the game's name."""

from typing import cast

from strands_gui.ui.panels.alphabear import AlphabearPanel
from strands_gui.ui.panels.base import Panel
from strands_gui.ui.panels.boggle import BogglePanel
from strands_gui.ui.panels.gridogram import GridogramPanel
from strands_gui.ui.panels.letter_boxed import LetterBoxedPanel
from strands_gui.ui.panels.spelling_bee import SpellingBeePanel
from strands_gui.ui.panels.strands import StrandsPanel
from strands_gui.ui.panels.word_search import WordSearchPanel
from strands_gui.ui.panels.wordscapes import WordscapesPanel

_OWN_PANELS = {
    "strands": StrandsPanel,
    "boggle": BogglePanel,
    "wordscapes": WordscapesPanel,
    "alphabear": AlphabearPanel,
    "gridogram": GridogramPanel,
    "word-search": WordSearchPanel,
    "spelling-bee": SpellingBeePanel,
    "letter-boxed": LetterBoxedPanel,
}
PANELS = cast(dict[str, type[Panel]], _OWN_PANELS)
