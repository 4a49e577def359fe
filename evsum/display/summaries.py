"""A summary with its sources, in Markdown and in HTML."""

from evsum.display import citing, explaining, markup
from evsum.running.summary import Summary, other_stories


def in_markdown(summary: Summary) -> str:
    """A paragraph, above its numbered sources."""
    cited = [
        f"{markup.markdown_text(sentence.text)} {summary.citation(sentence)}"
        for sentence in summary.sentences
    ]
    sources = [
        f"{number}. {citing.in_markdown(document)}"
        for number, document in enumerate(summary.sources, 1)
    ]
    lines = [*cited, "", "Sources:", "", *sources]
    if summary.left_out:
        lines += ["", markup.markdown_text(other_stories(summary.left_out))]
    return "\n".join(lines)


def in_html(summary: Summary) -> str:
    """Each sentence with the reasons for it, above the sources."""
    parts = []
    for sentence in summary.sentences:
        step = summary.step(sentence)
        origin = (
            f"{sentence.document}, sentence {sentence.position + 1} · "
            f"source {summary.citation(sentence)} · "
            f"choice {summary.steps.index(step) + 1}"
        )
        why = explaining.reasons(step, summary.matrix, summary.cluster.language)
        parts.append(explaining.explained(sentence, origin, why))
    sources = "".join(f"<li>{citing.in_html(each)}</li>" for each in summary.sources)
    used = sum(summary.budget.cost(sentence.text) for sentence in summary.sentences)
    note = (
        f"{summary.system.name} chose {len(summary.sentences)} of "
        f"{len(summary.cluster.sentences)} sentences, and used {used} of "
        f"{summary.budget}. The figures are weights. {other_stories(summary.left_out)}"
    )
    parts += [
        markup.small("Sources"),
        markup.unbroken(f"<ol>{sources}</ol>"),
        f"<p>{markup.small(markup.text(note))}</p>",
    ]
    return "\n".join(["<div>", *parts, "</div>"])
