import datetime
import random
from dataclasses import replace

import pytest

import evsum
from evsum import corpora
from evsum.display.stories import listed, with_marks

WILDFIRE = corpora.load("sample")["wildfire"]


def story(*texts):
    return evsum.story([{"text": text, "date": "2024-08-14"} for text in texts])


def test_every_role_is_a_span_of_a_source_sentence():
    for cluster in corpora.load("sample"):
        events = evsum.story(cluster).events
        assert len(events) > 10
        for event in events:
            assert event.sentence in cluster.sentences
            assert all(span.sentence == event.sentence for span in event.spans.values())
            for role in (event.who, event.action, event.whom, event.where):
                assert (role or "") in str(event)


def test_the_top_events_of_the_untidy_story():
    events = evsum.story(WILDFIRE).events
    actions = [event.action for event in events[:8]]
    assert {"destroyed", "declared", "denied"} <= set(actions)
    assert actions.count("blamed") == 1
    scores = [event.score for event in events]
    assert scores == sorted(scores, reverse=True)


def test_the_past_ranks_above_an_earlier_present():
    found = story("Norvex Bank owns two mills. Norvex Bank sold two farms.").events
    assert [event.action for event in found] == ["sold", "owns"]


def test_what_repeats_a_higher_event_ranks_below_what_is_new():
    found = story(
        "Regulators blamed Norvex Bank for the collapse of two funds.",
        "Auditors also blamed Norvex Bank for the collapse of two funds.",
        "It was calm. Farmers sued Norvex Bank over a loan.",
    ).events
    assert [event.action.split()[-1] for event in found] == ["blamed", "sued", "blamed"]


def test_the_order_of_the_articles_changes_nothing():
    backwards = replace(WILDFIRE, documents=WILDFIRE.documents[::-1])
    one, other = (
        [(repr(event), event.score, event.sentences) for event in evsum.story(c).events]
        for c in (WILDFIRE, backwards)
    )
    assert one == other


def test_a_timeline_places_an_undated_event_where_it_was_first_reported():
    articles = [
        {"text": "Norvex sold a mill. It was calm.", "date": "2024-08-20"},
        {"text": "Norvex sold a mill.", "date": "2024-08-13"},
        {"text": "Ann Hale sued Tom Reyes on Monday.", "date": "2024-08-21"},
        {"text": "A storm sank two boats and killed a man."},
    ]
    timeline = evsum.story(articles).timeline()
    assert [event.period for event in timeline.events] == [None, "2024-08-19", None]
    assert timeline.events[0].reported == datetime.date(2024, 8, 13)
    headings = [line for line in str(timeline).splitlines() if line[0] != " "]
    assert headings == ["First reported on 2024-08-13", "2024-08-19", "Undated"]


def test_a_story_shows_itself_and_keeps_text_as_text():
    found = story("Norvex Bank fined the <script> club $5.")
    assert "<script>" not in found._repr_html_() + found.timeline()._repr_html_()
    assert "<td" in found._repr_html_() and "Norvex Bank" in found._repr_html_()


@pytest.mark.parametrize("text", ["It is very calm.", "It is calm.\n\n×\n\n&"])
def test_a_story_may_have_no_event(text):
    assert story(text).events == []


def test_another_language_is_refused():
    with pytest.raises(evsum.EvsumError, match="need English, not French"):
        evsum.story(replace(WILDFIRE, language="fr"))


def test_the_system_covers_events_elements_and_pairs():
    matrix = evsum.summarize(WILDFIRE, system="events", budget="fill").matrix
    weight = dict(zip(matrix.concepts, matrix.weights, strict=True))
    assert weight["declare(Teresa Brandt, state, emergency)"] > 0
    assert weight["Martin Hale"] > weight["Samuel Okoro"] > 0
    assert "140 home" in weight and "appl fair" not in weight


def test_marks_never_change_a_sentence_however_odd_it_is():
    odd = ["×", "&", ",", "'", '"', "“", "”", "(", "Inc.", "of", "by", "on Monday"]
    chance = random.Random(0)
    texts = []
    for sentence in WILDFIRE.sentences * 3:
        words = sentence.text.split()
        for _ in range(3):
            words.insert(chance.randrange(len(words)), chance.choice(odd))
        texts.append(" ".join(words))
    events = story(*texts).events
    assert len(events) > 10
    for event in events:
        assert with_marks(listed(event), str, lambda _, span: span.text) == str(event)
