"""Spells out a Hunspell dictionary. spylls reads one and checks words against it, but cannot list them."""

from collections.abc import Iterable, Iterator

from spylls.hunspell import Dictionary
from spylls.hunspell.data.aff import Aff, Prefix, Suffix
from spylls.hunspell.data.dic import Word

Paradigm = tuple[str, set[str]]  # a lemma and its forms
_NO_WORD_TAGS = {"err", "pfx", "sfx"}  # French has JUSQU and ANTI, to check JUSQU'À and ANTI-ÂGE


def paradigms(dictionary: Dictionary) -> Iterator[Paradigm]:
    """Each stem with its forms, but no compounds. A prefix makes a stem of its own, since UNTIE is no form of TIE."""
    aff, affixes = dictionary.aff, Affixes(dictionary.aff)
    forbidden = {entry.stem for entry in dictionary.dic.words if aff.FORBIDDENWORD in entry.flags}
    for entry in dictionary.dic.words:
        if _is_word(entry, aff):
            for stem, forms in affixes.paradigms(entry.stem, entry.flags):
                if forms := forms - forbidden:
                    yield stem, forms


def _is_word(entry: Word, aff: Aff) -> bool:
    symbol = aff.KEEPCASE in entry.flags and "ß" not in entry.stem  # only a unit or an abbreviation keeps its case
    bound = entry.flags & {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} or _NO_WORD_TAGS & {*entry.data.get("po", ())}
    return entry.stem.isalpha() and not (symbol or bound)


class Affixes:
    def __init__(self, aff: Aff) -> None:
        self.aff = aff
        self.prefixes = {flag: self._usable(rules) for flag, rules in aff.PFX.items()}
        self.suffixes = {flag: self._usable(rules) for flag, rules in aff.SFX.items()}
        self.by_ending: dict[tuple[str, str], list[Suffix]] = {}

    def paradigms(self, stem: str, flags: set[str]) -> Iterator[Paradigm]:
        once = list(self._suffixed(stem, flags))
        twice = [form for word, rule in once if rule.flags for form in self._suffixed(word, rule.flags)]
        bound = {self.aff.NEEDAFFIX, self.aff.CIRCUMFIX}
        forms = [(word, rule) for word, rule in once + twice if bound.isdisjoint(rule.flags)]
        bare = set() if self.aff.NEEDAFFIX in flags else {stem}
        yield stem, bare | {word for word, _ in forms}
        for flag in sorted(flags):
            for prefix in self.prefixes.get(flag, ()):
                crossed = [word for word, rule in forms if rule.crossproduct and prefix.crossproduct]
                if prefix.cond_regexp.search(stem) and stem.startswith(prefix.strip):
                    start = len(prefix.strip)
                    yield prefix.add + stem[start:], {prefix.add + word[start:] for word in (stem, *crossed)}

    def _suffixed(self, word: str, flags: Iterable[str]) -> Iterator[tuple[str, Suffix]]:
        for flag in flags:
            if (key := (flag, word[-3:])) not in self.by_ending:  # one flag may have a thousand rules
                self.by_ending[key] = [rule for rule in self.suffixes.get(flag, ()) if key[1].endswith(rule.strip[-3:])]
            for rule in self.by_ending[key]:
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    yield word[: len(word) - len(rule.strip)] + rule.add, rule

    def _usable(self, rules: list[Prefix] | list[Suffix]) -> list[Prefix | Suffix]:
        """Not those that add a hyphen or an apostrophe, or make part of a compound."""
        return [rule for rule in rules if (rule.add + "a").isalpha() and self.aff.ONLYINCOMPOUND not in rule.flags]
