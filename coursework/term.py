"""A term is known by its seed: where its files are, and which term is being graded."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from evsum.errors import EvsumError

BUNDLE = "evsum-assignments.zip"
USUAL_SEED = 0  # that of the students' versions in the repository
ASK = "give this term's, as SEED=N"


def folder(course: Path, seed: int) -> Path:
    """Where a term's bundle and marks are. Nothing ever clears it."""
    return course / f"seed-{seed}"


def seed_of(claimed: Iterable[int | None], course: Path) -> int:
    """The seed that most of the notebooks carry, so that no one student chooses it."""
    bundles = {
        path.parent.name.removeprefix("seed-")
        for path in course.glob(f"seed-*/{BUNDLE}")
    }
    handed_out = {int(seed) for seed in bundles if seed.isdecimal()}
    carried = [seed for seed in claimed if seed is not None]
    votes = Counter(carried or handed_out or [USUAL_SEED])
    leaders = sorted(seed for seed in votes if votes[seed] == max(votes.values()))
    if len(leaders) > 1:
        raise EvsumError(f"the seed could be {' or '.join(map(str, leaders))}; {ASK}")
    if leaders[0] not in handed_out | {USUAL_SEED}:
        raise EvsumError(
            f"the notebooks have seed {leaders[0]}, not handed out from here; {ASK}"
        )
    return leaders[0]
