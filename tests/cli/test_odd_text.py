"""On any text, every command gives a result or one clear line."""

import json
import random

import pytest

from evsum.cli import main

ODD = [
    *"×÷²½İßǅﬁ…—“”‘'\"()[]<>&$\\%#.,:;!?-渡輪。اב🙂",
    *"\u0301\u200b\u200d\u202e\u2028\u00a0\u00ad\ufeff\ufffd\x1b\x85\t\n",
    *["٣", "Ⅻ", "𝐀", "1e999", "0", "n't", "'s", "Mr.", "U.S.", "\n\n"],
]
NEWS = [
    "Anna Berg said on Monday that the Norvex ferry hit Karsk Bridge .",
    "But Norvex sued Oslo on 3 May 2024 , and Berg left Norway .",
    "The death toll rose to 42 after police arrested Berg in Oslo .",
]
COMMANDS = [
    *(
        f"summarize story --system {system} --budget {budget} --words 20 {more}"
        for system, more in [
            ("learned", "--trim --format html"),
            ("events", "--format markdown"),
            ("filatova", "--format jsonl"),
            ("xu", ""),
            ("lexrank", ""),
            ("centroid", ""),
            ("icsi:selector=mmr", ""),
        ]
        for budget in ("fit", "fill", "cut")
    ),
    "evaluate --corpus corpus.jsonl --system lead oracle --format latex",
    "evaluate --corpus corpus.jsonl --system tfidf pyramid --metrics facts",
    "score pairs.jsonl --protocol duc2004",
    "score pairs.jsonl --protocol rouge-score --format csv",
    "events story --format html",
    "events story --system filatova --format csv",
    "events story --system xu",
    "timeline story",
    "timeline story --format html",
    "graph story -o graph.html --top 6",
    "graph story -o graph.graphml --system xu --level sentence",
]


def odd_articles(seed):
    """News in which some words, or all, give way to odd ones, or have one attached."""
    rng = random.Random(seed)
    share = [0.15, 0.4, 1][seed % 3]

    def changed(word):
        odd = "".join(rng.choices(ODD, k=rng.randint(1, 2)))
        spoilt = odd if share == 1 else rng.choice([odd, word + odd, odd + word])
        return spoilt if rng.random() < share else word

    return [" ".join(map(changed, " ".join(NEWS).split())) for _ in range(2)]


STORIES = [
    ["×"],
    ["Anna Berg bought 3 × 4 boards in Oslo. × left Norway.", "Berg met ×."],
    *map(odd_articles, range(9)),
]


@pytest.mark.parametrize("articles", STORIES, ids=range(len(STORIES)))
def test_no_text_causes_a_fault(articles, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story").mkdir()
    for number, text in enumerate(articles):
        (tmp_path / "story" / f"{number}.txt").write_text(text, "utf-8")
    facts = [{"weight": 1, "sentences": [articles[0][:20]]}]
    record = {"id": articles[0][:5], "references": articles[-1:]}
    story = record | {"documents": articles, "facts": facts}
    (tmp_path / "corpus.jsonl").write_text(json.dumps(story))
    (tmp_path / "pairs.jsonl").write_text(json.dumps(record | {"summary": articles[0]}))

    for command in COMMANDS:
        status = main(command.split())
        out, err = capsys.readouterr()
        assert "a fault in evsum" not in err and "Traceback" not in err, (command, err)
        if status:
            assert err.startswith("evsum: ") and err.count("\n") == 1, (command, err)
        else:
            assert out.strip() or command.startswith("graph"), command
