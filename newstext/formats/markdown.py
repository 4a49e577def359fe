"""Markdown, as it reads when it is rendered."""

from markdown_it import MarkdownIt

from newstext.article import Article
from newstext.formats import blocks
from newstext.prose.tidy import visible
from newstext.rules import rule

FRONT_MATTER = rule(
    r"(?s)\A\s*(---|\+\+\+) *\n(\w[\w-]* ?[:=].*?)\n(?:\1|\.\.\.) *(?:\n|\Z)",
    "---\ntitle: Ferry sinks\n---\n",
)
SETTING = rule(r"(?m)^(\w+) ?[:=] *([\"']?)(.*[^\s>|])\2 *$", 'title: "Ferry sinks"')
FOOTNOTE = rule(
    r"(?m)^\[\^[^\]\s]+\]:.*(?:\n(?:\n?(?: {4}|\t).*|[a-z].*))*",
    "[^1]: Police said so.",
)
FOOTNOTE_MARK = rule(r"\[\^[^\[\]\s]+\]|\^\[[^\[\]]*\]", "It sank.[^1]")
TIMES = rule(r"(?<=\d)\*(?=\d)", "2*3*4")  # which is no emphasis


def article(text: str) -> Article:
    """The paragraphs and list items, with what the title and the front matter say."""
    text = visible(text)
    known = Article()
    if front := FRONT_MATTER.match(text):
        given = {key.lower(): value for key, _, value in SETTING.findall(front[2])}
        date = given.get("date") or given.get("published")
        known = Article.of(
            given.get("title"), date, given.get("source"), given.get("url")
        )
        text = text[front.end() :]
    text = FOOTNOTE_MARK.sub("<del></del>", FOOTNOTE.sub("", text))
    text = TIMES.sub(r"\\*", text)
    parser = MarkdownIt(options_update={"breaks": True})
    parser.enable(["table", "strikethrough"])
    parser.disable("code")  # an indented paragraph is more often prose
    return known.filled_from(blocks.article(parser.render(text)))
