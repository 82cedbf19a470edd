"""A round at the table: each player's list, judged against the others'."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from strands_gui.games.boggle.puzzle import BoggleSolution, BoggleWord, Player, Refusal, Scorecard

MOST_PLAYERS = 12
MOST_WORDS = 1000  # of one player
BEST_MISSED = 10
Ruling = Callable[[str, bool], BoggleWord | Refusal]  # of a word, and whether to overlook the word list


def scorecards(players: Sequence[Player], allowed: Collection[str], ruling: Ruling) -> tuple[Scorecard, ...]:
    holders = Counter(word for player in players for word in player.words)
    rulings = {word: ruling(word, False) for word in holders}
    valid = {word: each for word, each in rulings.items() if isinstance(each, BoggleWord) and not each.informal}
    reasons = {word: each.brief if isinstance(each, Refusal) else "informal" for word, each in rulings.items()}
    appeals = {word: ruling(word, True) for word in holders if word not in valid}
    allowable = {word: each for word, each in appeals.items() if isinstance(each, BoggleWord)}
    valid |= {word: each for word, each in allowable.items() if word in allowed}
    reasons |= {word: each.brief for word, each in appeals.items() if isinstance(each, Refusal) and word in allowed}
    return tuple(
        Scorecard(
            name,
            counted=tuple(valid[word] for word in words if word in valid and holders[word] == 1),
            shared=tuple(valid[word] for word in words if word in valid and holders[word] > 1),
            refused={word: reasons[word] for word in words if word not in valid},
            allowable=tuple(word for word in words if word in allowable),
        )
        for name, words in players
    )


def missed_by_all(solution: BoggleSolution) -> list[BoggleWord]:
    """The best words that nobody wrote down. Common ones come first, as those are the ones to regret."""
    written = {each.word for card in solution.scorecards for each in card.shared + card.counted}
    missed = [each for each in solution.words if each.word not in written and not (each.offensive or each.informal)]
    return sorted(missed, key=lambda each: not each.common)[:BEST_MISSED]
