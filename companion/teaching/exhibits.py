"""A notebook's tables and figures: shown in place, and saved as files when the notebook is given a folder."""

import io
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from IPython.display import HTML, Image, display
from matplotlib import pyplot as plt
from matplotlib.figure import Figure

from evsum import markup
from evsum.display.tables import cells, to_csv, to_latex, to_markdown
from evsum.markup import text
from evsum.saving import save


def footnotes(experiments: tuple[pd.DataFrame, ...]) -> list[str]:
    """For each experiment, whether its scores are recorded or fresh, and their signature."""
    notes = (
        f"{s.attrs.get('origin', 'Computed in this run')}. {s.attrs['signature']}"
        for s in experiments
    )
    return list(dict.fromkeys(notes))


@dataclass(frozen=True)
class Exhibits:
    """Tables land in `out/tables` as CSV, LaTeX and Markdown, and figures in `out/figures`. No `out`, no files."""

    out: str | Path | None = None

    def keep(self, name: str, data: bytes) -> None:
        """Save one file, if there is a folder for it."""
        if self.out:
            (path := Path(self.out, name).expanduser()).parent.mkdir(
                parents=True, exist_ok=True
            )
            save(path, data)

    def scores(self, name: str, scores: pd.DataFrame) -> None:
        """Save an experiment's per-cluster scores, without showing them."""
        self.keep(
            f"scores/{name}.csv",
            to_csv(scores.assign(signature=scores.attrs["signature"])).encode(),
        )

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
        notes = footnotes(scores)
        if csv is None:
            csv = table.assign(signature=" ".join(notes)) if notes else table
        self.keep(f"tables/{name}.csv", to_csv(csv).encode())
        self.keep(f"tables/{name}.tex", to_latex(table, caption, notes).encode())
        self.keep(f"tables/{name}.md", to_markdown(table).encode())
        html = f"<p><b>{text(caption)}</b></p>\n{markup.table(list(table), cells(table))}\n{small_print(notes)}"
        show(HTML(html), f"tables/{name}.md", caption, notes)

    def figure(
        self, name: str, figure: Figure, caption: str, *scores: pd.DataFrame
    ) -> None:
        """Show a figure as a plain PNG, which an untrusted notebook keeps."""
        figure.savefig(
            png := io.BytesIO(),
            format="png",
            bbox_inches="tight",
            metadata={"Software": None},
        )
        plt.close(figure)
        self.keep(f"figures/{name}.png", png.getvalue())
        notes = footnotes(scores)
        parts = [
            HTML(f"<p><b>{text(caption)}</b></p>"),
            Image(png.getvalue(), alt=caption),
        ]
        for part in parts + [HTML(small_print(notes))] * bool(notes):
            show(part, f"figures/{name}.png", caption, notes)


def show(part: object, file: str, caption: str, notes: list[str]) -> None:
    """Display a part of an exhibit, marked so that the report can gather it."""
    display(
        part, metadata={"exhibit": {"file": file, "caption": caption, "notes": notes}}
    )


def small_print(notes: list[str]) -> str:
    """Lines of small, grey text."""
    style = "font-size: 11px; opacity: .7; margin: 2px 0; word-wrap: break-word"
    return "".join(f'<p style="{style}">{text(note)}</p>' for note in notes)
