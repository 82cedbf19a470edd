"""What the play list records about each word."""

from enum import IntFlag

import numpy as np

FACTS = np.dtype(
    [
        ("zipf", np.float16),  # log10 of its uses in a billion words; 0 if it was never seen
        ("kin_zipf", np.float16),  # the same for its stem if it is inflected, else for its commonest inflection
        ("spoken_zipf", np.float16),  # the same in subtitles; 0 unless it is mostly in small letters there
        ("casual_zipf", np.float16),  # the same in casual writing, counting only its uses in small letters
        ("familiarity", np.float16),  # the fitted chance that a game of common words takes it
        ("level", np.uint8),  # the smallest SCOWL dictionary that has it as a plain word, from 10 to UNLISTED
        ("senses", np.uint8),  # its meanings in WordNet, names left out
        ("marks", np.uint16),
    ]
)
UNLISTED = 99


class Mark(IntFlag):
    COMMON = 1  # its familiarity is high
    RUDE = 2  # on a list of rude words, perhaps only for a second sense: SUCK
    NAME = 4  # also a well-known name, which inflates its frequency: TOM
    CLIPPED = 8  # also an abbreviation: MAX
    ENDS_S = 16  # a plural, or a verb's third person
    ENDS_ED = 32
    ENDS_ING = 64
    COMPARED = 128  # TALLER, TALLEST
    IRREGULAR = 256  # RAN, MICE
    VARIANT = 512  # not the usual American spelling
    TAGGED = 1024  # met in WordNet's sense-tagged texts
    OFFENSIVE = 2048  # a slur or an obscenity
    INFORMAL = 4096  # in use, but in none of the dictionaries: MATCHA


UNKNOWN_WORD = np.array((0, 0, 0, 0, 0, UNLISTED, 0, 0), FACTS)
OWN_WORD = np.array((3, 3, 3, 3, 0.9, 35, 1, Mark.COMMON), FACTS)  # as familiar as a typical dictionary word
OFFENSIVE_WORD = np.array((0, 0, 0, 0, 0, UNLISTED, 0, Mark.RUDE | Mark.OFFENSIVE), FACTS)
