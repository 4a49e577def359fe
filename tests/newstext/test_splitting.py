import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.newstext.makers import sentences as split

STORY = [
    "Officials in Łódź closed the harbour bridge on Monday after "
    "engineers from Norvex Bank Inc. found a crack.",
    "Aid (e.g. tents) left the U.S. on Jan. 5 with Dr. Ana Silva and "
    "Capt. Will Rogers of the Red Cross.",
    '"The café is gone.',
    'We will rebuild it," said Mayor Helen Murray, a 52-year-old former engineer.',
    "Traffic fell 3.5 percent, and the ferry to Port Ellen will sail "
    "twice a day until the bridge reopens.",
]
TEXT = " ".join(STORY)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Aid (e.g. tents) left the U.S. on Jan. 5."],
        ["A ferry sank.", "The crew survived."],
        ["He left the U.S.", "The trip took a week."],
        ["The U.S. Navy came at 5 p.m. Monday."],
        ["Ms. Will met Sen. Dole and John F. Kennedy."],
        ["Talks were led by Hun Sen.", "The king stayed away."],
        ['"Why?" he asked.', "Nobody knew."],
        ['"It sank.', 'We swam," she said.', '"It was cold."', "They left."],
        ["“It sank.", "We swam,” she said.", "“It was cold.”", "They left."],
        ["``It sank.", "We swam.''", "They left."],
        ['A stray " mark came.', "More followed.", 'It said "stop" twice.'],
        ["(It sank.", "All swam.)", "They left."],
        ["The ship (it was old. It leaked) sank."],
        ["Visit www.Example.com or write to Help.Desk@example.org today."],
        ["The ferry sank.[1]", "The crew survived.[2]"],
        ["Sales fell.", "eBay gave no reason."],
        ["THE FERRY SANK.", "MR. SMITH SURVIVED."],
        ["the ferry sank.", "the crew survived."],
        ["A ferry sank.", "The crew survived"],
        ["<script>alert(1)</script> stays text.", "So does =SUM(A1)."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "fr",
            ["M. Dupont et Mme. Durand sont là.", "« Oui.", "Non. »", "Ils partent."],
        ),
        ("de", ["Am 3. Oktober kam Dr. Müller.", "„Es ist gut.“", "Er ging."]),
        ("el", ["Τι κάνεις;", "Ο κ. Παπάς ήρθε."]),
        ("zh", ["他说：“渡轮沉了。", "我们走。”", "船员获救了吗？"]),
    ],
)
def test_other_languages(language, sentences):
    assert (
        split(("" if language == "zh" else " ").join(sentences), language) == sentences
    )


def test_a_missing_space_after_a_full_stop():
    assert split("The mill closed in 2019.Workers left the town.") == [
        "The mill closed in 2019.",
        "Workers left the town.",
    ]


@pytest.mark.parametrize("width", range(30, 130, 3))
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n", "\r\r\n"])
def test_hard_wrapping_changes_nothing(width, newline):
    assert split(newline.join(textwrap.wrap(TEXT, width))) == STORY


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(STORY),
        "\n\n".join(STORY),
        "\ufeff" + TEXT,
        f"\x1b[32m{TEXT}\x1b[0m",
        textwrap.fill(TEXT, 40).replace("\n", "\n\n"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace(" ", " \t ").replace("harbour", "har\xadbour\u200b"),
        TEXT.replace("closed the ", "closed the\n\f\n"),
        "\n".join(f"• {sentence}" for sentence in STORY),
    ],
)
def test_nor_do_other_ways_of_saving(text):
    assert split(text) == STORY


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "The council closed the\nharbour bridge on Monday.",
            "The council closed the harbour bridge on Monday.",
        ),
        (
            "It closed the\nHarbour Bridge for a week on Monday.",
            "It closed the Harbour Bridge for a week on Monday.",
        ),
        (
            "Officials met Mr.\nSmith at the harbour on Monday.",
            "Officials met Mr. Smith at the harbour on Monday.",
        ),
        (
            "Officials met President\nAna Silva on Monday.",
            "Officials met President Ana Silva on Monday.",
        ),
        ("It has short-\nand long-\nterm aims.", "It has short- and long-term aims."),
    ],
)
def test_a_line_break_inside_a_sentence(text, sentence):
    assert split(text) == [sentence]


def test_wrapped_chinese_gains_no_spaces():
    assert split("渡轮沉没\n\n一艘渡轮星期一在港口附\n近沉没。", "zh") == [
        "一艘渡轮星期一在港口附近沉没。"
    ]


@pytest.mark.parametrize(
    "head",
    [
        "Storm shuts port\n\n",
        "Storm shuts port\n",
        "STORM SHUTS PORT\n",
        "Storm shuts port\n================\n",
        "# Will the port reopen?\n",
        "Will the Port Reopen?\n\n",
        "Storm shuts the port of Lisbon and strands thousands\n",
        "Storm shuts port\nBy Jane Doe, Staff Writer\nMonday, 5 January 2026\n",
        "Storm shuts port\n\nBy J. Doe Jr.\n\nUpdated Jan. 5, 2026, 10:30 a.m.\n\n",
        "Storm shuts port\nJan. 5, 2026 10:30 a.m.\n",
    ],
)
@pytest.mark.parametrize(
    "text",
    [TEXT, textwrap.fill(TEXT, 72), "\n".join(STORY)],
    ids=["flat", "wrapped", "lines"],
)
def test_titles_bylines_and_dates_are_left_out(head, text):
    assert split(head + text) == STORY


@pytest.mark.parametrize(
    "dateline",
    [
        "LISBON (AP) -- ",
        "LISBON (AP) _ ",
        "TRENTON, N.J. (AP) — ",
        "LONDON, Jan 5 (Reuters) - ",
        "(CNN) — ",
        "NEW YORK—",
        "Folkestone, England -- ",
        "NEW DELHI: ",
    ],
)
def test_datelines_are_left_out(dateline):
    assert split(f"Storm shuts port\n{dateline}{TEXT}") == STORY


def test_a_chinese_dateline_is_left_out():
    assert split("新华社北京1月5日电（记者 王明）渡轮沉没了。", "zh") == [
        "渡轮沉没了。"
    ]


def test_subheads_and_credits_are_left_out_but_list_items_stay():
    text = (
        "A ferry sank.\n\nWhat happens next\n\n- Divers go down\n- An "
        "inquiry opens\n\nCopyright 2026 Acme News"
    )
    assert split(text) == ["A ferry sank.", "Divers go down", "An inquiry opens"]


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["The ferry sank on Monday"],
        ["Storm"],
        ["The ferry sank on Monday", "The crew was rescued", "Nobody was hurt"],
        [
            "The ferry sank on Monday",
            "The crew was rescued by a trawler",
            "Was anyone hurt?",
        ],
        ["A ferry sank.", "The crew survived"],
        ["Norvex bought Acme Corp.", "Acme sued."],
        ["Is it over?", "Nobody knows."],
        ["By noon the ferry had sunk.", "The crew survived."],
        ["NASA - America's space agency - lost a probe."],
        ["The Associated Press (AP) said so."],
        ["Reuters (AFP) and others said so."],
    ],
)
def test_a_real_sentence_is_not_taken_for_a_heading(paragraphs):
    assert split("\n\n".join(paragraphs)) == paragraphs


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(f"Ana Silva{n}" for n in range(5000)),
        "\n".join(f"Ana Silva{n}" for n in range(5000)),
        "so then we went down to the harbour " * 2000,
        "x" * 1_000_000,
        "渡轮沉没，" * 10_000,
    ],
    ids=["names", "a name a line", "transcript", "no spaces", "Chinese"],
)
def test_run_ons_are_broken_up_and_nothing_is_lost(text):
    pieces = split(text, "en" if text.isascii() else "zh")
    assert max(len(piece.split()) for piece in pieces) <= 61
    assert max(map(len, pieces)) <= 840
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_run_on_breaks_at_its_best_punctuation():
    clause = "one, " * 20 + "two " * 20 + "three; "
    assert split(clause * 5 + "end.")[0] == clause.strip()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text()
    | st.lists(
        st.sampled_from([*"\n\n  .\"'(-)#中。", "Ab", "ab", "U.S.", "By", "1"])
    ).map("".join)
)
def test_any_text_gives_tidy_sentences(text):
    for sentence in split(text):
        assert sentence == " ".join(sentence.split())
        assert any(map(str.isalnum, sentence))


DEBRIS = [
    "ADVERTISEMENT",
    "Story continues below advertisement",
    "READ MORE: The repair budget was cut by a third last year, documents show",
    "Related: Poland will spend more on its bridges.",
    "We use cookies to improve your visit. By going on, you agree.",
    "Sign up for our daily newsletter to get the top stories.",
    "Follow Jane Doe on Twitter at @doe.",
    "Copyright 2026 Acme News. All rights reserved.",
    "Image caption, The bridge was built in 1990.",
    "Engineers inspect the bridge. (AP Photo/Jane Doe)",
    "Engineers inspect the bridge. Photograph: Jane Doe/Reuters",
    "These crawls are part of an archive.",
]


@pytest.mark.parametrize("debris", DEBRIS)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_web_sites_debris_is_left_out(debris, gap):
    assert (
        split(gap.join([debris, "Storm shuts port", TEXT, debris, TEXT, debris]))
        == STORY * 2
    )


def test_debris_takes_no_wrapped_news_with_it():
    wrapped = textwrap.fill(TEXT, 72)
    assert split(f"{wrapped}\n{DEBRIS[2]}\n{wrapped}") == STORY * 2


@pytest.mark.parametrize(
    "sentence",
    [
        "Advertisement revenue fell.",
        "Related charges were dropped.",
        "Copyright law is changing.",
        '"We use cookies," the firm said.',
        "Media sources gave no reason.",
        "The case was brought by Getty Images.",
    ],
)
def test_news_is_not_taken_for_debris(sentence):
    assert split(f"A ferry sank.\n\n{sentence}") == ["A ferry sank.", sentence]


def test_a_headline_is_not_glued_to_the_summary_line_below_it():
    head = (
        "Storm shuts port and strands thousands of travellers\nThe docks "
        "may stay closed until the weekend.\n"
    )
    credits = "By Jane Doe\nUpdated 2 hours ago\n3 min read\nShare\nSave\n\n"
    assert split(head + credits + TEXT) == [
        "The docks may stay closed until the weekend.",
        *STORY,
    ]
