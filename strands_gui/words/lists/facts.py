"""What the play list records about each word."""

from enum import IntFlag

import numpy as np

FACTS = np.dtype(
    [
        ("zipf", np.float16),  # log10 of its uses in a billion words; 0 if it was never seen
        ("kin_zipf", np.float16),  # the same for its stem if it is inflected, else for its commonest inflection
        ("level", np.uint8),  # the smallest SCOWL dictionary that has it as a plain word, from 10 to UNLISTED
        ("senses", np.uint8),  # its meanings in WordNet, names left out
        ("marks", np.uint16),
    ]
)
UNLISTED = 99


class Mark(IntFlag):
    COMMON = 1
    RUDE = 2
    NAME = 4  # also a well-known name, which inflates its frequency: TOM
    CLIPPED = 8  # also an abbreviation: MAX
    ENDS_S = 16  # a plural, or a verb's third person
    ENDS_ED = 32
    ENDS_ING = 64
    COMPARED = 128  # TALLER, TALLEST
    IRREGULAR = 256  # RAN, MICE
    VARIANT = 512  # not the usual American spelling
    TAGGED = 1024  # met in WordNet's sense-tagged texts
