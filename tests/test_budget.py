import pytest

from evsum.budget import Budget
from evsum.errors import EvsumError

TEXT = ["Łódź is wet.", "It rained all day."]


@pytest.mark.parametrize(
    ("budget", "kept"),
    [
        (Budget(3), TEXT[:1]),
        (Budget(5), ["Łódź is wet.", "It rained"]),
        (Budget(50), TEXT),
        (Budget(3, "bytes"), ["Ł"]),
        (Budget(17, "bytes"), ["Łódź is wet.", "It"]),
        (Budget(1, "sentences"), TEXT[:1]),
    ],
)
def test_clip(budget, kept):
    assert budget.clip(TEXT) == kept


def test_chinese_counts_the_taggers_words():
    assert Budget(language="zh").cost("我们喜欢北京。") == 3
    assert Budget(2, language="zh").clip(["我们喜欢北京。"]) == ["我们喜欢"]


@pytest.mark.parametrize("limit", [0, -3, 2.5, "ten", None])
def test_a_bad_limit_is_named(limit):
    with pytest.raises(EvsumError, match=f"budget of {limit!r}"):
        Budget(limit)
