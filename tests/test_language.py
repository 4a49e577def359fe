import pytest

from companion.resources import stop_words as generator
from evsum.errors import EvsumError
from evsum.language import LANGUAGES, content_stems, language_code, stop_words, words


def test_words_keep_every_alphabet():
    assert words("Łódź's café, 2019; Київ") == ["łódź", "s", "café", "2019", "київ"]


def test_each_language_has_its_own_stems_and_stop_words():
    assert content_stems("The ferries were sinking") == ["ferri", "sink"]
    assert content_stems("Les bateaux de l'île", "fr") == ["bateau", "île"]
    assert all(content_stems("norvex", language) for language in LANGUAGES)


@pytest.mark.parametrize("given", ["fr", "FR", "fr-CA", "fr_FR", "French"])
def test_language_names(given):
    assert language_code(given) == "fr"


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(EvsumError, match=r"'klingon'.*en, es"):
        language_code("klingon")


def test_the_shipped_stop_words_are_spacys():
    assert all(
        stop_words(language) == set(generator.stop_words(language))
        for language in LANGUAGES
    )
