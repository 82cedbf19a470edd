"""A round at the table: each player's list, judged against the others'."""

from collections import Counter
from collections.abc import Callable, Sequence

from strands_gui.games.boggle.puzzle import BoggleSolution, BoggleWord, Player, Scorecard

MOST_PLAYERS = 12
MOST_WORDS = 1000  # of one player
BEST_MISSED = 10


def scorecards(players: Sequence[Player], ruling: Callable[[str], BoggleWord | str]) -> tuple[Scorecard, ...]:
    """`ruling` gives a word with its score, or the reason why it does not count."""
    holders = Counter(word for player in players for word in player.words)
    rulings = {word: _by_the_dictionary(ruling(word)) for word in holders}
    cards = []
    for name, words in players:
        valid = [each for word in words if isinstance(each := rulings[word], BoggleWord)]
        refused = {word: reason for word in words if isinstance(reason := rulings[word], str)}
        shared = tuple(each.word for each in valid if holders[each.word] > 1)
        cards.append(Scorecard(name, tuple(each for each in valid if holders[each.word] == 1), shared, refused))
    return tuple(cards)


def _by_the_dictionary(ruling: BoggleWord | str) -> BoggleWord | str:
    return (
        "is informal, and in none of our dictionaries" if isinstance(ruling, BoggleWord) and ruling.informal else ruling
    )


def missed_by_all(solution: BoggleSolution) -> list[BoggleWord]:
    """The best words that nobody wrote down. Common ones come first, as those are the ones to regret."""
    written = {word for card in solution.scorecards for word in (*card.shared, *(each.word for each in card.counted))}
    missed = [each for each in solution.words if each.word not in written and not (each.offensive or each.informal)]
    return sorted(missed, key=lambda each: not each.common)[:BEST_MISSED]


def standings(solution: BoggleSolution) -> str:
    ranked = sorted(solution.scorecards, key=lambda card: -card.score)
    return f"At the table: {', '.join(f'{card.name} {card.score:,}' for card in ranked)}." if ranked else ""
