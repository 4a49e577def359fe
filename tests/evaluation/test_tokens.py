import pytest

from evsum.evaluation.tokens import any_words, english_stem, tokens

PERL_STEMS = {
    "possibly": "possibl",
    "analogies": "analog",
    "environmental": "environ",
    "governmental": "govern",
    "professional": "profess",
    "agreement": "agreem",
    "adoption": "adopt",
    "opinion": "opinion",
    "news": "new",
    "generously": "gener",
    "sank": "sink",
    "children": "child",
    "was": "was",
    "ran": "ran",
}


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


def test_forms_that_the_perls_wordnet_lacks_go_to_porter():
    assert english_stem("halfpence") == "halfpenc"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("काला, कुली", ["काला", "कुली"]),
        ("Fa\u0308hre Fäh\u00adre", ["Fähre", "Fähre"]),
        ("渡轮はNATO", ["渡", "轮", "は", "NATO"]),
    ],
)
def test_words_in_any_script_keep_their_marks(text, words):
    assert any_words(text) == words
