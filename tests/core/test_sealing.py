import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.sealing import seal, unseal


def test_sealed_text_comes_back_and_cannot_be_read_at_a_glance():
    sealed = seal("Don’t PEEK")
    assert unseal(sealed) == "Don’t PEEK" and "PEEK" not in sealed


@pytest.mark.parametrize("sealed", ["", "plain words", "é", seal("COMET and ORBIT")[:-8], seal("A" * 200_000)])
def test_a_damaged_or_huge_seal_is_explained(sealed):
    with pytest.raises(InputError, match="damaged"):
        unseal(sealed)
