"""Longest common subsequences, behind ROUGE-L and ROUGE-W, as Lin (2004) defines them.

The plain way comes first, and then a fast one.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from evsum.evaluation.tokens import Words


def table(reference: Words, candidate: Words, weight: float) -> list[list[float]]:
    """Lin §4: `worth[i][j]` is the best that the first i and the first j words share.

    A run of k words is worth k ** weight, so at weight 1 this is the length of the LCS.
    """
    worth = [[0.0] * (len(candidate) + 1) for _ in range(len(reference) + 1)]
    run: dict[tuple[int, int], int] = {}
    for i, word in enumerate(reference, 1):
        above, row = worth[i - 1], worth[i]
        for j, other in enumerate(candidate, 1):
            if word == other:
                k = run[i, j] = run.get((i - 1, j - 1), 0) + 1
                row[j] = above[j - 1] + k**weight - (k - 1) ** weight
            elif above[j] >= row[j - 1]:
                row[j] = above[j]
            else:
                row[j] = row[j - 1]
    return worth


def lcs(reference: Words, candidate: Words, weight: float = 1) -> set[int]:
    """Where the best subsequence is in the reference, by a walk back from the end."""
    worth = table(reference, candidate, weight)
    places = set()
    i, j = len(reference), len(candidate)
    while i and j:
        if reference[i - 1] == candidate[j - 1]:
            i, j = i - 1, j - 1
            places.add(i)
        elif worth[i - 1][j] >= worth[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return places


def union_hits(
    reference: Sequence[Words],
    unions: Sequence[Collection[int]],
    spare: Counter[str],
    weight: float,
) -> float:
    """Lin §3.2: the worth of the reference's words that are in an LCS with the summary.

    `unions` has their places, for each reference sentence. Each hit uses up one of the
    `spare` words. As in ROUGE-1.5.5, a word with none left does not end a run.
    """
    hits = 0.0
    for sentence, union in zip(reference, unions, strict=True):
        run = 0
        for place in sorted(union):
            if spare[sentence[place]] > 0:
                spare[sentence[place]] -= 1
                run += 1
                if weight == 1 or place + 1 not in union:
                    hits += run**weight
                    run = 0
    return hits


# The same subsequences, without filling every cell of the table. Down a column, the
# length of the LCS either stays flat or steps up by one. So a column is a whole number,
# with bit i set if it stays flat at reference word i, and a few operations on that
# number give the next column (Crochemore et al. 2001).
EVERY_BIT = -1  # in two's complement


def bits_by_word(reference: Words) -> dict[str, int]:
    """For each word, a number with bit i set if it stands at place i."""
    bits: dict[str, int] = {}
    for place, word in enumerate(reference):
        bits[word] = bits.get(word, 0) | 1 << place
    return bits


def next_column(flat: int, matches: int) -> int:
    """In each flat stretch, the first match takes over the step that ends it."""
    flat_matches = flat & matches
    return (flat + flat_matches) | (flat - flat_matches)


def lcs_length(reference: Words, candidate: Words) -> int:
    """The length of the LCS: the number of steps in the last column."""
    bits = bits_by_word(reference)
    flat = EVERY_BIT
    for matches in filter(None, map(bits.get, candidate)):
        flat = next_column(flat, matches)
    return (~flat).bit_count()


def lcs_places(bits: dict[str, int], candidate: Words) -> list[int]:
    """The walk back of `lcs`, which climbs each column to a match or a step at once."""
    columns = []
    flat = EVERY_BIT
    for matches in map(bits.get, candidate):
        if matches:
            flat = next_column(flat, matches)
            columns.append((matches, ~flat))
        elif columns and columns[-1][0]:  # several columns without a match act as one
            columns.append((0, ~flat))
    places = []
    rows_left = EVERY_BIT
    for matches, steps in reversed(columns):
        stop = ((matches | steps) & rows_left).bit_length() - 1
        if stop < 0:
            break
        if matches >> stop & 1:
            places.append(stop)
            rows_left = (1 << stop) - 1
        else:
            rows_left = (2 << stop) - 1
    return places


def deciding_places(sentence: Words, shared: set[str]) -> list[int]:
    """Where the shared words stand, and one unshared word after each run of them."""
    return [
        place
        for place, word in enumerate(sentence)
        if word in shared or (place and sentence[place - 1] in shared)
    ]


def weighted_places(reference: Words, candidate: Words, weight: float) -> list[int]:
    """The weighted LCS, from a table without the words that cannot change it."""
    shared = set(reference).intersection(candidate)
    if not shared:
        return []
    rows = deciding_places(reference, shared)
    columns = deciding_places(candidate, shared)
    short_reference = tuple(reference[i] for i in rows)
    short_candidate = tuple(candidate[j] for j in columns)
    return [rows[i] for i in lcs(short_reference, short_candidate, weight)]


def union_lcs(reference: Words, summary: Sequence[Words], weight: float) -> set[int]:
    """The places in a reference sentence of its LCS with any sentence of a summary."""
    if weight == 1:
        bits = bits_by_word(reference)
        found = [lcs_places(bits, candidate) for candidate in summary]
    else:
        found = [weighted_places(reference, each, weight) for each in summary]
    return set().union(*found)
