"""The forest plot of all claims: as a picture, and as a page whose rows are links."""

from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

import numpy as np
from matplotlib import pyplot as plt
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from companion.replication import rule
from companion.replication.answers import Answer
from companion.teaching import charts
from companion.teaching.verdicts import MEASURES, gap_text, measured, word
from evsum.display.markup import text, xml

# Okabe and Ito's colours, which show on white and on black. A sign says the same.
BLUE, VERMILION, PURPLE, GREY = "#1a82c4", "#d55e00", "#b8609a", "#858585"
STYLES = {
    rule.HOLDS: ("✓", BLUE),
    rule.PLAUSIBLE: ("(✓)", BLUE),
    rule.REVERSES: ("↔", PURPLE),
    rule.OPEN: ("?", GREY),
    rule.DOUBTFUL: ("(✗)", VERMILION),
    rule.FAILS: ("✗", VERMILION),
}
PAPERS = {"F": "Filatova & Hatzivassiloglou 2004", "X": "Xu et al. 2006"}
AXIS = "gap in the claim's favour, in percentage points"
ROW = "display:flex;flex-wrap:wrap;align-items:center;gap:0 1em;padding:.2em 0"
RULED = f"{ROW};border-top:1px solid #8884"
LABEL = "flex:1 1 14em;line-height:1.25"
PANELS = "flex:3 1 22em;display:flex;gap:1em"
PANEL = "flex:1;display:flex;flex-wrap:wrap;align-items:center"
WORD = "flex:0 0 6.2em;min-width:0;white-space:nowrap"
STRIP = "flex:1 0 7em;position:relative;height:1.7em"
MARK = "position:absolute;top:50%;transform:translate(-50%,-50%)"


def styled(answer: Answer, verdict: rule.Verdict | None) -> tuple[str, str]:
    """A verdict behind its sign, and its colour."""
    found = word(answer, verdict)
    sign, colour = STYLES.get(found, ("", GREY))
    return f"{sign} {found}".strip(), colour


def label(answer: Answer) -> str:
    """A claim in plain words."""
    return f"{answer.claim.id}. {answer.claim.plain}"


def reach(answers: Sequence[Answer], measure: str) -> float:
    """How far from zero one measure's axis has to go."""
    ends = [
        end
        for verdict in filter(None, (measured(each)[measure] for each in answers))
        for result in verdict.estimates.values()
        for end in (result.difference, verdict.main.low, verdict.main.high)
    ]
    return 1.08 * max(map(abs, ends), default=0.1)


def ticks(limit: float) -> dict[float, str]:
    """Three round places on an axis, in percentage points."""
    step = np.diff(MaxNLocator(3, steps=[1, 2, 5]).tick_values(0, limit))[0]
    end = step * (limit // step)
    return {-end: f"−{100 * end:g}", 0: "0", end: f"+{100 * end:g}"}


def picture(answers: Sequence[Answer]) -> Figure:
    """The plot, with a panel for each measure."""
    size = (10, 1 + 0.36 * len(answers))
    figure, axes = plt.subplots(1, 2, figsize=size, sharey=True, layout="constrained")
    for ax, measure in zip(axes, MEASURES, strict=True):
        for y, answer in enumerate(answers):
            verdict = measured(answer)[measure]
            found, colour = styled(answer, verdict)
            beside = ax.get_yaxis_transform()
            ax.text(1.02, y, found, transform=beside, va="center", size=9.5)
            if verdict:
                charts.gaps_row(ax, y, list(verdict.estimates.values()), colour, colour)
        limit = reach(answers, measure)
        charts.label_rows(ax, list(map(label, answers)))
        ax.set_xticks(list(ticks(limit)), list(ticks(limit).values()))
        ax.set(title=f"By {measure}", xlim=(-limit, limit))
    figure.supxlabel(AXIS, x=0.62, size=10)
    return figure


def box(style: str, *parts: str, title: str = "") -> str:
    """A styled block. Its title shows under the pointer."""
    tip = f' title="{xml(title)}"' if title else ""
    return f'<div style="{style}"{tip}>{"".join(parts)}</div>'


def place(gap: float, limit: float) -> str:
    """The style that centres a mark on a gap."""
    return f"{MARK};left:{50 + 50 * gap / limit:.1f}%"


def strip(verdict: rule.Verdict, colour: str, limit: float) -> str:
    """The main reading as a dot on its interval, and the others as ticks."""
    (_, main), *others = verdict.estimates.items()

    def mark(gap: float, shape: str, title: str = "") -> str:
        return box(f"{place(gap, limit)};{shape};background:{colour}", title=title)

    zero = box(f"{place(0, limit)};width:1px;height:130%;background:{GREY}")
    width = 50 * (main.high - main.low) / limit
    line = mark(main.difference, f"width:{width:.1f}%;height:2px")
    dot = "width:9px;height:9px;border-radius:50%"
    tick = "width:2px;height:7px;margin-top:9px"
    marks = [mark(e.difference, tick, f"{name}: {gap_text(e)}") for name, e in others]
    return box(STRIP, zero, line, *marks, mark(main.difference, dot, gap_text(main)))


def row(name: str, panels: Sequence[str], style: str = RULED) -> str:
    """A name beside its panels or, on a narrow page, above them."""
    return box(style, box(LABEL, name), box(PANELS, *(box(PANEL, p) for p in panels)))


def heading(measure: str, limit: float) -> str:
    """A panel's measure and its axis."""
    numbers = (box(place(at, limit), name) for at, name in ticks(limit).items())
    return box(WORD, f"<b>By {measure}</b>") + box(STRIP, *numbers)


def panel(answer: Answer, measure: str, limit: float) -> str:
    """One claim's verdict by one measure, and its gaps."""
    verdict = measured(answer)[measure]
    found, colour = styled(answer, verdict)
    return box(WORD, found) + (strip(verdict, colour, limit) if verdict else "")


def page(answers: Sequence[Answer]) -> str:
    """The plot in HTML, which wraps to fit a phone."""
    limits = {measure: reach(answers, measure) for measure in MEASURES}
    headings = [heading(*each) for each in limits.items()]
    rows = []
    for letter, own in groupby(answers, lambda answer: answer.claim.id[0]):
        paper = f"<b>{text(PAPERS[letter])}</b>"
        rows.append(row(paper, headings, f"{ROW};margin-top:.8em"))
        for answer in own:
            target = quote(answer.claim.evidence, safe="#")
            link = f'<a href="{target}">{text(label(answer))}</a>'
            rows.append(row(link, [panel(answer, *each) for each in limits.items()]))
    axis = box("text-align:right;opacity:.75", f"The {AXIS}")
    return f'<div id="forest" style="font-size:.85rem">{"".join(rows)}{axis}</div>'
