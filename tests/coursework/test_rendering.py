from html.parser import HTMLParser

import pytest

from coursework import sources
from coursework.rendering import markdown


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(
        (tag, dict(attributes))
    )
    parser.feed(html)
    return found


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "![x](x.png) [y](javascript:alert(1)) <file:///x> [z]\n\n[z]: z.html",
        r"$\text{<script>alert(1)</script>}$ $\text{&lt;img src=x&gt;}$",
        r"$\href{javascript:alert(1)}{x}$ $\style{position:fixed}{x}$",
        r'$$\color{red" onclick="alert(1)}{x}$$ (label" onclick="alert(1))',
        r"$\frac{<img src=x>$ $\left($ $x^$",
        '```"><script>\n</script>\n```',
    ],
)
def test_a_students_text_stays_text(text):
    for tag, attributes in tags(markdown(text)):
        assert tag in ("p", "span", "div", "code", "pre") or tag.startswith("m")
        assert attributes.keys() <= {"class", "display", "stretchy", "fence", "form"}


def test_prices_are_no_formula():
    assert markdown("From $5 to $10.") == "<p>From $5 to $10.</p>\n"


@pytest.mark.parametrize("name", sources.names())
def test_every_question_renders_with_its_rubric(name):
    tasks = sources.tasks(sources.student_version(sources.source(name, 0)))
    questions = [markdown(task.question) for task in tasks.values() if task.question]
    assert [text.count("<em>Rubric") for text in questions] == [1, 1]
    assert all(
        task.about.endswith((".", ")")) for task in tasks.values() if not task.question
    )
