import pytest

import evsum
from evsum import corpora
from evsum.beyond.story import clarity, ranking
from evsum.beyond.story.retelling import Gist

WILDFIRE = corpora.load("sample")["wildfire"]


def story(*texts):
    return evsum.story([{"text": text, "date": "2024-08-14"} for text in texts])


def first_event(text):
    return min(story(text).unranked, key=lambda event: event.reports[0].verb_span)


EXAMPLES = {
    "has_stray_pronoun": "Norvex Bank sold a mill to his brother.",
    "points_elsewhere": "Norvex Bank opposed that effort.",
    "has_vague_subject": "The company bought two mills.",
    "has_vague_object": "Tom Reyes sued the company.",
    "has_unnamed_speaker": "Norvex Bank bought two mills, he said.",
    "is_cut_short": (
        "Ann Reyes paid a large sum of money to three senior members of the new city "
        "council for their help with a bridge."
    ),
    "leaves_a_verb": "Tom Reyes sold two mills, bought a farm.",
    "is_label": "The best stories of the week, delivered weekday mornings.",
    "is_spliced": (
        "Support by voters, from Tom Reyes to farmers across the country, "
        "has helped Norvex Bank."
    ),
}


@pytest.mark.parametrize("sign", clarity.SIGNS, ids=lambda sign: sign.__name__)
def test_each_sign_finds_its_example(sign, monkeypatch):
    monkeypatch.setattr(clarity, "SIGNS", {sign: 0.5})
    assert first_event(EXAMPLES[sign.__name__]).reports[0].clarity == 0.5


@pytest.mark.parametrize(
    "text",
    [
        "Tom Reyes sold his farm.",
        "Norvex Bank said it would close two branches.",
        "Farmers sold their cattle on Monday.",
        "A storm sank two boats, closed a port and killed a man.",
        "Police accused Tom Reyes, 58, of fraud.",
    ],
)
def test_a_plain_report_shows_no_sign(text):
    assert first_event(text).reports[0].clarity == 1


def test_a_clear_event_ranks_above_an_earlier_vague_one():
    told = story("The company sued his brother. Norvex Bank bought two mills.")
    assert [event.action for event in told.events] == ["bought", "sued"]


@pytest.mark.parametrize(
    ("other", "is_new"),
    [
        ("A tennis champion won the final in straight sets.", False),
        ("Ann Reyes clinched the final in Oslo.", False),
        ("Ann Reyes thanked a coach from Lisbon.", True),
    ],
)
def test_a_retelling_has_little_that_is_new(other, is_new):
    told = Gist(first_event("Ann Reyes won the final after a long delay."))
    assert (Gist(first_event(other)).novelty(told) > 0.5) == is_new


def test_a_stray_article_counts_for_less():
    texts = [" ".join(s.text for s in each.sentences) for each in WILDFIRE.documents]
    stray = (
        "Archivists preserve web pages with automated crawlers. Libraries donate "
        "scanned books, vintage software, radio broadcasts and concert recordings."
    )
    told = story(*texts, stray)
    sound = ranking.soundness(told.events, told.cluster)
    strays = [chance for e, chance in sound.items() if e.sentences[0].text in stray]
    assert strays and max(strays) <= ranking.STRAY < sound[told.events[0]]


def test_a_timeline_gives_a_retold_event_once_with_its_date():
    told = story(
        "Regulators blamed the lender for the collapse.",
        "Regulators blamed Norvex Bank on Monday for the collapse of two Oslo funds.",
    )
    assert any(event.period is None for event in told.events)
    assert {event.period for event in told.timeline().events} == {"2024-08-12"}


def test_a_timeline_keeps_an_undated_event_of_another_doer():
    told = story("Norvex Bank sued Tom Reyes on Monday.", "Ann Hale sued Tom Reyes.")
    assert [event.period for event in told.timeline().events] == ["2024-08-12", None]
