from companion.replication import drift, record

KEYS = ["system", "protocol", "cluster", "limit"]


def test_every_system_scores_what_it_scored_before():
    fresh = drift.experiment().set_index(KEYS)
    recorded = record.read("drift", drift.FOLDER).set_index(KEYS)
    same = (fresh - recorded).abs().le(record.ROUNDING).all(axis=1)
    moved = sorted({key[:2] for key in same.index[~same]})
    assert not moved, "if this is meant, run: python -m companion.replication.drift"
