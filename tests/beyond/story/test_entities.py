import pytest

import evsum
from evsum import corpora


def groups(*articles):
    """Each entity's name, with how it is written."""
    return {
        entity.name: [mention.text for mention in entity.mentions]
        for entity in evsum.story(list(articles)).entities
    }


@pytest.mark.parametrize(
    ("text", "name", "written"),
    [
        (
            "Transport Minister Alan J. Whitfield spoke. Mr. Whitfield then left. "
            "Critics attacked Whitfield's plan.",
            "Alan J. Whitfield",
            ["Alan J. Whitfield", "Whitfield", "Whitfield's"],
        ),
        (
            "Norvex Motors, Inc. cut jobs. Unions sued Norvex Motors. Norvex appealed.",
            "Norvex Motors, Inc.",
            ["Norvex Motors, Inc.", "Norvex Motors", "Norvex"],
        ),
        (
            "The Bureau of Marine Safety opened a case. The BMS sent divers.",
            "Bureau of Marine Safety",
            ["Bureau of Marine Safety", "BMS"],
        ),
        (
            "William Hale won. Voters trusted William Hale. Bill Hale thanked them.",
            "William Hale",
            ["William Hale", "William Hale", "Bill Hale"],
        ),
        (
            "The club fired coach Owen Cheeks. Cheeks lost nine games.",
            "Owen Cheeks",
            ["Owen Cheeks", "Cheeks"],
        ),
    ],
)
def test_one_entity_however_it_is_written(text, name, written):
    assert groups(text) == {name: written}


def test_two_people_who_share_a_surname_stay_two():
    found = groups(
        "Ann Reyes runs the port. Reyes hired ten pilots.",
        "Tom Reyes runs a bakery. Reyes won a prize.",
        "Tom Reyes met Ann Reyes. Mrs. Reyes spoke first.",
    )
    assert found["Ann Reyes"] == ["Ann Reyes", "Reyes", "Ann Reyes", "Reyes"]
    assert found["Tom Reyes"] == ["Tom Reyes", "Reyes", "Tom Reyes"]


@pytest.mark.parametrize(
    "text",
    [
        "George W. Hale praised George H. Hale.",
        "Tom Hale Jr. succeeded Tom Hale Sr. as mayor.",
        "Tom Hale sued Mrs. Hale.",
        "Tom Hale thanked J. Hale.",
        "The New York Times opened an office in New York.",
        "The White House sent the bill to the House.",
        "British police guard the British Embassy.",
        "Illinois Democrats met other Democrats.",
        "The Puerto Rico Tourism Co. opened an office in Puerto Rico.",
        "South Korea protested to North Korea.",
        "The Bank of England raised rates in England.",
        "Denzel Washington gave a speech in Washington.",
    ],
)
def test_names_that_only_look_alike_stay_apart(text):
    assert len(groups(text)) == 2


@pytest.mark.parametrize(
    ("short", "name"),
    [("Reyes", "Reyes"), ("Ms. Reyes", "Ann Reyes"), ("Mr. Reyes", "Tom Reyes")],
)
def test_a_shared_surname_joins_nobody_unless_a_title_says_who(short, name):
    found = groups(f"Tom Reyes met Ann Reyes. {short} sold the farm.")
    assert found[name][-1] == "Reyes"


def test_kinds_and_offsets():
    story = evsum.story(corpora.load("sample")["wildfire"])
    kinds = {entity.name: entity.kind for entity in story.entities}
    assert kinds["Teresa Brandt"] == kinds["Daniel Brandt"] == "PERSON"
    assert kinds["Oregon Wildfire Commission"] == "ORGANISATION"
    assert kinds["Alder Falls"] == "LOCATION"
    [hale] = [entity for entity in story.entities if entity.name == "Martin Hale"]
    assert len(hale.mentions) == sum(
        s.text.count("Hale") for s in story.cluster.sentences
    )
    assert all(m.sentence.text[m.start : m.end].endswith("Hale") for m in hale.mentions)
