import pytest

from evsum import corpora
from evsum.errors import EvsumError

TEXTS = {
    "en": "The ferry sank near the coast on Monday, and all of the crew were saved.",
    "fr": "Le ferry a coulé près de la côte lundi, et tous les marins ont été sauvés.",
    "de": "Die Fähre ist am Montag vor der Küste gesunken, und alle wurden gerettet.",
    "es": (
        "El ferry se hundió el lunes cerca de la costa, y todos los "
        "marineros fueron rescatados."
    ),
    "it": (
        "Il traghetto è affondato lunedì vicino alla costa e tutti gli "
        "uomini sono stati salvati."
    ),
    "nl": (
        "De veerboot is maandag voor de kust gezonken en het schip wordt niet geborgen."
    ),
    "el": "Το πλοίο βυθίστηκε τη Δευτέρα κοντά στην ακτή.",
    "ru": "Паром затонул в понедельник у берега.",
    "zh": "Norvex 公司的渡轮星期一沉没。",
}


@pytest.mark.parametrize("chosen", TEXTS)
@pytest.mark.parametrize("written", TEXTS)
def test_the_error_names_the_language_to_choose(written, chosen):
    if written == chosen:
        assert corpora.cluster(TEXTS[written], language=chosen).language == chosen
    else:
        with pytest.raises(EvsumError, match=f"use --language {written}$"):
            corpora.cluster(TEXTS[written], language=chosen)


def test_one_foreign_article_among_others_is_named():
    with pytest.raises(EvsumError, match="b looks French, not English"):
        corpora.cluster({"a": TEXTS["en"], "b": TEXTS["fr"].upper()})


@pytest.mark.parametrize(
    "text",
    [
        "غرقت العبارة يوم الاثنين.",
        "フェリーは月曜日に沈没しました。",
        "Trajekt se v pondělí potopil u pobřeží. Všichni námořníci "
        "přežili. Příčinu nehody vyšetřuje policie.",
    ],
)
def test_a_language_that_evsum_lacks(text):
    with pytest.raises(EvsumError, match=r"is not in English; .*--language takes ca, "):
        corpora.cluster(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ferry sank.",
        "Police die in van crash.",
        "Łódź reopened its café.",
        "Juan de la Cruz, Ana de los Santos, Luis del Río y Vega, Eva van "
        "der Berg, Rui da Silva",
        "Charles de Gaulle met Juan de la Cruz in Los Angeles, Las Vegas and El Paso.",
        "Protesters in Київ and 北京 chanted on Monday.",
        "PROFIT ROSE 5 PCT, NET 3 MLN VS 2 MLN.",
        "Miyazaki's となりのトトロ opened Monday.",
        "1, 2, 3.",
        "30 µm",
    ],
)
def test_no_false_alarm(text):
    assert corpora.cluster(text).sentences[0].text == text


@pytest.mark.parametrize("quoted", ["ru", "fr", "el", "zh"])
@pytest.mark.parametrize("frame", ["“{}” Ivanov said.", "He refused to comment. «{}»"])
def test_a_quotation_does_not_change_an_articles_language(quoted, frame):
    assert corpora.cluster(frame.format(" ".join([TEXTS[quoted]] * 3))).language == "en"


def test_the_next_step_is_given_for_python_too():
    with pytest.raises(
        EvsumError, match='give English articles, or pass language="es"'
    ):
        corpora.cluster(TEXTS["es"])
