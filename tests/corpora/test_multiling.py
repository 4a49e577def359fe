import pytest

from evsum import corpora
from evsum.errors import EvsumError


@pytest.fixture
def folder(write, tmp_path):
    write(
        "SourceTexts/M0000.english",
        "Ferry sinks.\n\nFriday, December 31, 2004A ferry sank.",
    )
    write(
        "SourceTexts/M0001.english",
        "Crew lives\n\nFriday, December 31, 2004\n\nAll lived.",
    )
    write("SourceTexts/M0010.english", "A dam burst on 5 May 2005.")
    write(
        "SourceTexts/M0000.french",
        "Naufrage\n\nVendredi 31 décembre 2004\n\nUn ferry a coulé.",
    )
    write("Model Summaries/English/M000.A.250", "It sank. All lived.")
    write("Model Summaries/French/M000.A.250", "Il a coulé.")
    return tmp_path


@pytest.mark.parametrize(
    ("language", "sentences", "reference"),
    [
        (
            None,
            {
                "M000": ["A ferry sank.", "All lived."],
                "M001": ["A dam burst on 5 May 2005."],
            },
            "It sank.\nAll lived.",
        ),
        ("French", {"M000": ["Un ferry a coulé."]}, "Il a coulé."),
    ],
)
def test_one_language_is_read(folder, language, sentences, reference):
    corpus = corpora.load(folder, language)
    assert (corpus.name, corpus.words) == ("multiling2011", 250)
    assert {
        cluster.id: [sentence.text for sentence in cluster.sentences]
        for cluster in corpus
    } == sentences
    assert [(r.text, r.words) for r in corpus[0].references] == [(reference, 250)]


def test_a_language_that_is_not_there(folder):
    with pytest.raises(
        EvsumError, match="no MultiLing texts in German; choose from en, fr"
    ):
        corpora.load(folder, "de")
