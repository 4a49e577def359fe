from datetime import date

import pytest

from tests.newstext.makers import STORY, document, para, run, sentences, word


def field(code, result):
    marks = [
        f'<w:r><w:fldChar w:fldCharType="{k}"/></w:r>'
        for k in ("begin", "separate", "end")
    ]
    code = f"<w:r><w:instrText>IF</w:instrText></w:r>{code}"
    return f"{marks[0]}{code}{marks[1]}{result}{marks[2]}"


BOX = f"<w:txbxContent>{para(run('Buses will run.'))}</w:txbxContent>"
BOTH = f"<mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
RAISED = '<w:vertAlign w:val="superscript"/>'
CUT_END = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{}</w:p>"
CELL = "<w:tbl><w:tr>{}<w:tc>{}</w:tc></w:tr></w:tbl>"
CONTROL = (
    "<w:sdt><w:sdtPr><w:showingPlcHdr {}/></w:sdtPr>"
    "<w:sdtContent>{}</w:sdtContent></w:sdt>"
)
STYLES = (
    '<w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Platzhalter"><w:name w:val="Placeholder Text"/></w:style>'
)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            para(
                run("It cost ") + field(field("", run("9")), run("4")) + run(" euros.")
            ),
            ["It cost 4 euros."],
        ),
        (
            para(f"{run('It is ')}<w:r>{BOTH}</w:r>{run('shut.')}"),
            ["It is shut.", "Buses will run."],
        ),
        (para(run("It is 10") + run("6", RAISED) + run(" m.")), ["It is 10⁶ m."]),
        (
            para(run("It is ") + run("not ", '<w:strike w:val="0"/>') + run("so.")),
            ["It is not so."],
        ),
        (
            para(run("It is ") + run("not ", '<w:rStyle w:val="Gone"/>') + run("so.")),
            ["It is so."],
        ),
        (
            para(run("It was ") + '<w:r><w:sym w:char="F02D"/></w:r>' + run("5.")),
            ["It was −5."],
        ),
        (
            para(run("It is X") + "<w:r><w:noBreakHyphen/></w:r>" + run("ray.")),
            ["It is X-ray."],
        ),
        (CUT_END.format(run("It was ")) + para(run("Pell.")), ["It was Pell."]),
        (CELL.format("", para(run(STORY[1]))), [STORY[1]]),
        (CELL.format("<w:trPr><w:del/></w:trPr>", para(run(STORY[1]))), []),
        (CELL.format("", para(run("total cost in euros"))), []),
        (CONTROL.format("", para(run("Click or tap here to enter text."))), []),
        (para(CONTROL.format("", run("Choose an item."))), []),
        (para(run("Type it here.", '<w:rStyle w:val="PlaceholderText"/>')), []),
        (para(run("Text eingeben.", '<w:rStyle w:val="Platzhalter"/>')), []),
        (CONTROL.format('w:val="0"', para(run("It is filled."))), ["It is filled."]),
        (para(run("It is a hidden note."), "Gone"), []),
        (para(run("&lt;b&gt; stays text.")), ["<b> stays text."]),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_document_reads_as_word_shows_it(write, body, expected):
    path = write("a.docx", word(para(run(STORY[0])) + body, styles=STYLES))
    assert sentences(path) == [STORY[0], *expected]


@pytest.mark.parametrize("style", ["Title", "Titel", "Normal"])
def test_title_and_date(write, style):
    styles = '<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>'
    body = para(run("Bridge closed"), style) + para(run("5 January 2024"))
    found = document(write("a.docx", word(body + para(run(STORY[0])), styles=styles)))
    assert (found.title, found.date) == ("Bridge closed", date(2024, 1, 5))
    assert len(found.sentences) == 1
