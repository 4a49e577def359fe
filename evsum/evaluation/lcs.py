"""Longest common subsequences, behind ROUGE-L and ROUGE-W, as Lin (2004) defines them.

`fast_lcs.py` finds the same ones in less time.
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
