import pytest

from evsum.evaluation.tokens import could_be_english, english_stem, tokens

PERL_STEMS = {
    "possibly": "possibl", "analogies": "analog", "environmental": "environ", "governmental": "govern",
    "professional": "profess", "agreement": "agreem", "adoption": "adopt", "opinion": "opinion",
    "news": "new", "generously": "gener", "sank": "sink", "children": "child", "was": "was", "ran": "ran",
}  # fmt: skip


@pytest.mark.parametrize(("word", "stem"), PERL_STEMS.items())
def test_stems_are_the_perls(word, stem):
    assert english_stem(word) == stem


def test_english_splits_at_everything_but_ascii_letters_and_digits():
    assert (
        " ".join(tokens("İzmir's $4.5m NAÏVE buy-out_", "en", False, False))
        == "zmir s 4 5m na ve buy out"
    )


def test_stop_words_go_before_stemming():
    assert tokens("The wanted wants ferries", "en", True, True) == ("want", "ferri")


def test_a_few_foreign_letters_leave_a_text_english():
    assert could_be_english("Łódź reopened its café.")
    assert not could_be_english("Київ, 2024-2025: NATO відповідає")
