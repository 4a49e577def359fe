"""A notebook's tables and figures: shown in place, and saved if it has a folder."""

import inspect
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pandas as pd
import PIL.Image
from IPython.display import HTML, Image, Markdown, display
from matplotlib import pyplot as plt
from matplotlib.figure import Figure

from companion.tables import cells, to_csv, to_latex, to_markdown
from evsum.display import markup
from evsum.display.markup import text
from evsum.errors import EvsumError
from evsum.saving import save

NOTEBOOKS_FROM_TABLES = "../../notebooks/"  # the way there from report/tables
LEAST = 0.0001  # that a table prints
MARKED = re.compile("\ue000(.*?)\ue001")  # private-use characters, around a link's text


@dataclass(frozen=True)
class Link:
    """A cell that leads to a notebook, such as `07-xu-tables.ipynb#Split-weights`."""

    text: str
    target: str

    def __str__(self) -> str:
        return self.text


def with_links(
    table: pd.DataFrame, render: Callable[[pd.DataFrame], str], form: str
) -> str:
    """A rendered table, in which `form` puts each link around its escaped text."""
    links = (cell for cell in table.to_numpy().flat if isinstance(cell, Link))
    targets = (quote(link.target, safe="/#%',:") for link in links)
    marked = table.map(
        lambda cell: f"\ue000{cell}\ue001" if isinstance(cell, Link) else cell
    )
    return MARKED.sub(
        lambda found: form.format(text=found[1], target=next(targets, "")),
        render(marked),
    )


def never_zero(table: pd.DataFrame) -> pd.DataFrame:
    """A table in which no small number, such as a p-value, can be printed as 0.0000."""

    def shown(cell: object) -> object:
        is_small = isinstance(cell, float) and 0 < cell < LEAST / 2
        return f"<{LEAST}" if is_small else cell

    return table.astype(object).map(shown)


def to_html(table: pd.DataFrame) -> str:
    """A table without its index."""
    return markup.table(list(table), cells(table))


def to_png(figure: Figure) -> bytes:
    """A figure in 256 colours, which keeps a notebook to a third of the size."""
    figure.savefig(full := io.BytesIO(), format="png", bbox_inches="tight")
    image = PIL.Image.open(full)
    reduced = image.convert("RGB").quantize(method=PIL.Image.Quantize.MAXCOVERAGE)
    reduced.save(png := io.BytesIO(), "png", dpi=image.info["dpi"])
    return png.getvalue()


def origin(scores: pd.DataFrame) -> str:
    """Whether an experiment's scores are recorded or fresh."""
    return scores.attrs.get("origin", "Computed in this run")


def footnotes(experiments: tuple[pd.DataFrame, ...]) -> list[str]:
    """The origin and the signature of each experiment."""
    notes = (f"{origin(s)}. {s.attrs['signature']}" for s in experiments)
    return list(dict.fromkeys(notes))


def small_print(experiments: tuple[pd.DataFrame, ...]) -> str:
    """Where the scores come from, with their signatures folded away under it."""
    if not experiments:
        return ""
    origins = " · ".join(dict.fromkeys(map(origin, experiments)))
    notes = "".join(f"<p>{text(note)}</p>" for note in footnotes(experiments))
    return (
        '<details class="signatures" style="font-size:12px;word-wrap:break-word">'
        f"<summary>{text(origins)} (signatures)</summary>{notes}</details>"
    )


def show(
    body: object,
    file: str,
    caption: str,
    experiments: tuple[pd.DataFrame, ...],
    front: dict[str, str] | None = None,
) -> None:
    """Display an exhibit under its caption, marked so that the report can gather it.

    The front page shows `front` in its place: content by MIME type, without a caption.
    """
    notes = small_print(experiments)
    about: dict[str, object] = {"file": file, "caption": caption, "notes": notes}
    if front:
        about["front"] = front
    display(HTML(f"<p><b>{text(caption)}</b></p>"), metadata={"beside": file})
    display(body, metadata={"exhibit": about})
    if notes:
        display(HTML(notes), metadata={"beside": file})


@dataclass(frozen=True)
class Exhibits:
    """Shows tables and figures and, given a folder `out`, saves them there.

    Tables land in `out/tables` as CSV, LaTeX and Markdown; figures in `out/figures`.
    """

    out: str | Path | None = None

    def keep(self, name: str, data: bytes) -> None:
        """Save one file, if there is a folder for it."""
        if not self.out:
            return
        path = Path(self.out, name).expanduser().resolve()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save(path, data)
        except OSError as error:
            raise EvsumError(
                f"cannot write {path}: {error.strerror}; set `out` to another folder"
            ) from None

    def scores(self, name: str, scores: pd.DataFrame) -> None:
        """Save an experiment's per-cluster scores, without showing them."""
        signed = scores.assign(signature=scores.attrs["signature"])
        self.keep(f"scores/{name}.csv", to_csv(signed).encode())

    def prose(self, name: str, markdown: str, caption: str, bare: bool = False) -> None:
        """Show computed Markdown. The front page has no caption for it, if `bare`."""
        markdown = inspect.cleandoc(markdown)
        front = {"text/markdown": markdown} if bare else None
        show(Markdown(markdown), name, caption, (), front)

    def table(
        self,
        name: str,
        table: pd.DataFrame,
        caption: str,
        *scores: pd.DataFrame,
        csv: pd.DataFrame | None = None,
    ) -> None:
        """Show a table, and under it the signatures of the experiments behind it.

        The CSV file holds the table and its signatures, or else exactly `csv`.
        """
        self.keep_table(name, table, caption, footnotes(scores), csv)
        html = with_links(never_zero(table), to_html, '<a href="{target}">{text}</a>')
        show(HTML(html), f"tables/{name}.md", caption, scores)

    def keep_table(
        self,
        name: str,
        table: pd.DataFrame,
        caption: str,
        notes: list[str],
        csv: pd.DataFrame | None = None,
    ) -> None:
        """Save a table in each format."""
        if csv is None:
            csv = table.assign(signature=" ".join(notes)) if notes else table
        table = never_zero(table)
        link = "[{text}](" + NOTEBOOKS_FROM_TABLES + "{target})"
        self.keep(f"tables/{name}.csv", to_csv(csv).encode())
        self.keep(f"tables/{name}.tex", to_latex(table, caption, notes).encode())
        self.keep(f"tables/{name}.md", with_links(table, to_markdown, link).encode())

    def figure(
        self,
        name: str,
        figure: Figure,
        caption: str,
        *scores: pd.DataFrame,
        html: str = "",
    ) -> None:
        """Show a figure as a plain PNG, which an untrusted notebook keeps.

        The front page shows `html` in its place, if there is any.
        """
        png = self.keep_figure(name, figure)
        front = {"text/html": html} if html else None
        show(Image(png, alt=caption), f"figures/{name}.png", caption, scores, front)

    def keep_figure(self, name: str, figure: Figure) -> bytes:
        """Save a figure and close it, and give its PNG."""
        png = to_png(figure)
        plt.close(figure)
        self.keep(f"figures/{name}.png", png)
        return png
