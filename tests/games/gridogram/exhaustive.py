"""Whether words fit a grid, by trying every way to lay them down."""

from hypothesis import strategies as st


def fits(words, size, fixed=None, most_letters=None):
    """`fixed` has a letter or "" for each cell; `most_letters` limits the lettered cells."""
    grid, around = list(fixed or [""] * size.cells), size.adjacency()
    most_letters = size.cells if most_letters is None else most_letters

    def lay(words, path):
        if not words:
            return True
        if len(path) == len(words[0]):
            return lay(words[1:], ())
        if len(set("".join(words)) - set(grid)) > most_letters - sum(map(bool, grid)):
            return False
        letter = words[0][len(path)]
        for cell in around[path[-1]] if path else range(size.cells):
            if cell not in path and (old := grid[cell]) in ("", letter):
                grid[cell] = letter
                if sum(map(bool, grid)) <= most_letters and lay(words, (*path, cell)):
                    return True
                grid[cell] = old
        return False

    return lay(list(words), ())


def small_quotes(letters="ABCDE", longest=4, most=6):
    return st.lists(st.text(letters, min_size=2, max_size=longest), min_size=1, max_size=most)


def words_walked(letters, size, chance, count, longest):
    """Words that a grid is known to hold, read off random paths through its lettered cells."""
    around, words = size.adjacency(), []
    for _ in range(count):
        path = [chance.choice([cell for cell, letter in enumerate(letters) if letter])]
        while len(path) < longest and (onward := [c for c in around[path[-1]] if letters[c] and c not in path]):
            path.append(chance.choice(onward))
        words.append("".join(letters[cell] for cell in path))
    return words
