"""A miniature DUC: NIST's names, and invented text."""

import pickle

import pytest

from evsum import corpora
from evsum.corpora import duc
from evsum.errors import EvsumError

ARTICLE = "<DOC>\n<TEXT>\n   A ferry\nsank. All lived.\n</TEXT>\n</DOC>"
ABSTRACT = '<SUM\nDOCSET="d04"\nSIZE="50">\n\nA ferry\nSank. All lived.</SUM>'
FILES = {
    "a/test/docs/d04a/FT923-1": ARTICLE,
    "a/test/docs/d04a/FBIS-2~": ARTICLE,
    "a/test/original.summaries/d04aa/50": ABSTRACT,
    "a/test/original.summaries/d04aa/100": ABSTRACT,
    "a/test/original.summaries/d04aa/perdocs": ABSTRACT,
    "a/test/duplicate.summaries/d04ab/50": ABSTRACT,
    "a/training/d03a/docs/WSJ890817-1": ARTICLE,
    "a/training/d03a/d03aa/50": ABSTRACT,
    "a/training/d01a/docs/WSJ890817-2": ARTICLE,
    "a/trial/daycare/WSJ890817-3": ARTICLE,
    "b/docs/d100e/AP900802-1": ARTICLE,
    "b/docs/d067f/AP900802-2": ARTICLE,
    "b/docs.with.sentence.breaks/d100e/AP900802-1.S": ARTICLE,
    "b/summaries/d100ea/200": ABSTRACT,
    "b/summaries/d100ea/200e": ABSTRACT,
    "c/docs/d100a/XIE19980731.0001": ARTICLE,
    "c/docs/d30005t/APW19981022.0001": ARTICLE,
    "c/models/D100.M.100.A.G.html": (
        "The ship 's crew ( all )\ndid n't get `` $ 5 , '' or 5 % .\nIt sank .\n"
    ),
    "c/models/D100.P.10.A.G.XIE19980731.0001.html": "Ferry sinks",
    "c/models/D30005.M.100.T.A.html": "It is 2003 .",
    "d/DOCS/D30005T/apw19981022.0002": ARTICLE,
    "d/models/2/d30005.m.100.t.a": "It is 2004. Lines \nstay as they are.\n",
    "d/models/4/D30005.M.100.T.B": "It is for another task.",
    "e/d30005.ICSISumm": "One line. \nAnother\n",
    "e/d30005.notes": "It is no system.",
}


@pytest.fixture
def folder(write, tmp_path):
    for name, text in FILES.items():
        write(name, text)
    return tmp_path


def references(cluster):
    return [(reference.words, reference.text) for reference in cluster.references]


def test_each_year_has_its_own_documents(folder):
    found = {
        name: {
            cluster.id: [document.id for document in cluster.documents]
            for cluster in duc.load(folder, name)
        }
        for name in duc.names(folder)
    }
    assert found == {
        "duc2001": {"d04": ["FT923-1"]},
        "duc2001-training": {"d01": ["WSJ890817-2"], "d03": ["WSJ890817-1"]},
        "duc2002": {"d067": ["AP900802-2"], "d100": ["AP900802-1"]},
        "duc2003": {"d100": ["XIE19980731.0001"], "d30005": ["APW19981022.0001"]},
        "duc2004": {"d30005": ["APW19981022.0002"]},
    }


def test_references_have_a_length_and_a_sentence_a_line(folder):
    text = "A ferry Sank.\nAll lived."
    assert references(duc.load(folder, "duc2001")["d04"]) == [
        (50, text),
        (100, text),
        (50, text),
    ]
    assert references(duc.load(folder, "duc2002")["d100"]) == [(200, text)]
    assert references(duc.load(folder, "duc2003")["d100"]) == [
        (100, "The ship's crew (all) didn't get ``$5,'' or 5%.\nIt sank.")
    ]
    assert references(duc.load(folder, "duc2004")["d30005"]) == [
        (100, "It is 2004. Lines \nstay as they are.")
    ]


def test_fitting_leaves_out_the_overlap_even_without_the_test_sets(folder):
    ids = {
        corpus.name: [entry.id for entry in corpus.entries()]
        for corpus in duc.fitting(folder)
    }
    assert ids == {
        "duc2001-training": ["d03"],
        "duc2002": ["d100"],
        "duc2003": ["d100"],
    }
    assert [
        cluster.id for corpus in duc.fitting(folder / "c") for cluster in corpus
    ] == ["d100"]


def test_links_are_followed_but_not_in_circles(folder):
    for name, target in {
        "year": folder / "d",
        "up": folder / "e",
        "again": folder / "e",
    }.items():
        (folder / "e" / name).symlink_to(target)
    assert duc.names(folder / "e") == ["duc2004"]


def test_released_summaries(folder):
    assert duc.released(folder) == {"ICSISumm": {"d30005": "One line. \nAnother"}}
    assert duc.released(folder / "d") == {}


def test_choosing_a_year(folder):
    assert corpora.load(folder / "a").name == "duc2001"
    assert corpora.load(folder / "a/training").name == "duc2001-training"
    corpus = pickle.loads(pickle.dumps(corpora.load(f"{folder}:duc2004")))
    assert (corpus.name, corpus.size, corpus[0].sentences[0].text) == (
        "duc2004",
        1,
        "A ferry sank.",
    )


@pytest.mark.parametrize(
    ("suffix", "message"),
    [
        ("", "choose one, as in .*:duc2004"),
        ("/a:duc2004", "holds no duc2004; it holds duc2001, duc2001-training"),
        ("/e:duc2004", "how to get DUC"),
        ("/missing:duc2004", "no such folder"),
    ],
)
def test_errors_say_what_to_do(folder, suffix, message):
    with pytest.raises(EvsumError, match=message):
        corpora.load(f"{folder}{suffix}")
