"""The longest common subsequences behind ROUGE-L and ROUGE-W. Plain LCS is the weighted one at weight 1."""

from collections import Counter
from collections.abc import Sequence

Words = tuple[str, ...]


def places(sentence: Words, shared: frozenset[str]) -> list[int]:
    """Where the shared words stand, and the word after each: one word parts two runs as well as many do."""
    return [
        i
        for i, word in enumerate(sentence)
        if word in shared or (i and sentence[i - 1] in shared)
    ]


def lcs(reference: Words, candidate: Words, weight: float = 1) -> int:
    """Lin (2004, §4): the reference's words in the best common subsequence, as the bits of a number.

    A run of k words is worth k ** weight. Each cell of Lin's table carries its subsequence along with its
    worth, so one row is all that is kept.
    """
    shared = frozenset(reference).intersection(candidate)
    if not shared:
        return 0
    columns = [candidate[j] for j in places(candidate, shared)]
    empty = (0.0, 0)
    row = [empty] * len(columns)
    runs: dict[int, int] = {}
    for i in places(reference, shared):
        word, runs_above, runs = reference[i], runs, {}
        left = diagonal = empty
        for j, above in enumerate(row):
            if columns[j] == word:
                k = runs[j] = runs_above.get(j - 1, 0) + 1
                left = (
                    diagonal[0] + k**weight - (k - 1) ** weight,
                    diagonal[1] | 1 << i,
                )
            elif above[0] >= left[0]:
                left = above
            row[j], diagonal = left, above
    return row[-1][1]


def union_hits(
    reference: Sequence[Words],
    summary: Sequence[Words],
    spare: Counter[str],
    weight: float,
) -> float:
    """Lin (2004, §3.2): the worth of each reference sentence's union LCS with the summary's sentences.

    Each hit uses up one of the `spare` words. As in ROUGE-1.5.5, a word with none left does not end a run.
    """
    hits = 0.0
    for sentence in reference:
        union = run = 0
        for candidate in summary:
            union |= lcs(sentence, candidate, weight)
        for i, word in enumerate(sentence):
            if union >> i & 1 and spare[word] > 0:
                spare[word] -= 1
                run += 1
                if weight == 1 or not union >> i + 1 & 1:
                    hits, run = hits + run**weight, 0
    return hits
