"""The dice of each tray."""

from functools import cache

from strands_gui.core.languages import ENGLISH, Language
from strands_gui.games.making.letters import letter_odds

Die = tuple[str, ...]
_FACES = 6
_ENGLISH = {  # by the tray's side. Q is the face Qu, a dot is a block, and commas divide longer faces
    4: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST "
    "ELRTTY HIMNQU HLNNRZ",
    5: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR "
    "DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    6: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY AN,ER,HE,IN,Q,TH BBJKXZ "
    "CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO... EMOTTT ENSSSU "
    "GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU",
}
SIDES = tuple(_ENGLISH)


@cache
def dice_for(side: int, language: Language) -> tuple[Die, ...]:
    """The English game's own. In another language, faces are dealt out by how much each letter is used."""
    if language is ENGLISH:
        dice = [die.split(",") if "," in die else list(die) for die in _ENGLISH[side].split()]
    else:
        faces = _apportioned(_FACES * side**2, language)
        dice = [faces[first :: side**2] for first in range(side**2)]
    return tuple(tuple({"Q": "QU", ".": ""}.get(face, face) for face in die) for die in dice)


def _apportioned(count: int, language: Language) -> list[str]:
    """Sorted, so that dealing them gives no die the same letter twice until every die has it."""
    claims = sorted(
        (-share / (n + 0.5), letter) for letter, share in letter_odds(language).items() for n in range(count)
    )
    return sorted(letter for _, letter in claims[:count])
