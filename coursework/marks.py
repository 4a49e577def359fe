"""marks.csv, which grading and the instructor both write in. What the instructor typed is never lost."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from coursework.marking import Script
from evsum.corpora.reading import printable, read_text
from evsum.display.tables import inert
from evsum.errors import EvsumError
from evsum.saving import save

Row = dict[str, str]
Key = tuple[str, str, str]
COMPUTED = (
    "student",
    "assignment",
    "task",
    "out_of",
    "auto",
    "reason",
    "notes",
    "answer",
)
COLUMNS = (*COMPUTED[:5], "mark", "comment", *COMPUTED[5:])
CHANGED = "the answer has changed since it was marked"
EARLIER = "kept from an earlier run"
LONGEST = 20_000  # a spreadsheet's cell holds 32,767 characters


def identity(student: str) -> str:
    """A name as it may come back from a spreadsheet, which trims it and turns 007 into 7."""
    name = unicodedata.normalize("NFC", student).strip().removeprefix("'")
    return name.lstrip("0") if name.isdecimal() else name


def key(row: Row) -> Key:
    """What a row is about."""
    return identity(row["student"]), row["assignment"], row["task"]


def number(text: str) -> float:
    """A number with a decimal point or a decimal comma. Anything else is NaN."""
    return (
        float(text.replace(",", "."))
        if re.fullmatch(r"\s*\d*[.,]?\d+\s*", text)
        else float("nan")
    )


def points(row: Row) -> float | None:
    """The instructor's mark, or else the automatic one, or else None."""
    return (
        number(text) if (text := row["mark"].strip() or row["auto"].strip()) else None
    )


def revive(cell: str) -> str:
    """Undo `inert`."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell


def write(path: Path, rows: list[Row], delimiter: str = ",") -> None:
    """A CSV that a spreadsheet opens as UTF-8, and in which no text is a formula."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    writer = csv.writer(
        text := io.StringIO(),
        delimiter=delimiter,
        quoting=csv.QUOTE_ALL,
        lineterminator="\n",
    )
    writer.writerows(
        [columns, *([inert(row.get(name, "")) for name in columns] for row in rows)]
    )
    save(path, printable(text.getvalue()).replace("\0", "").encode("utf-8-sig"))


@dataclass
class Marks:
    """A row for each student and graded cell."""

    rows: dict[Key, Row] = field(default_factory=dict)
    delimiter: str = ","

    @classmethod
    def read(cls, path: Path) -> "Marks":
        """The file as grading or a spreadsheet left it. One that cannot be understood stops the run."""
        if not path.exists():
            return cls()
        text = read_text(path).removeprefix("\ufeff")
        marks = cls(delimiter=max(",;\t", key=text.partition("\n")[0].count))
        try:
            header, *lines = list(
                csv.reader(
                    io.StringIO(text, None), delimiter=marks.delimiter, strict=True
                )
            ) or [[]]
        except csv.Error as error:
            raise EvsumError(
                f"{path} is not well-formed CSV ({error}); look for a stray quotation mark"
            ) from None
        if lacking := [name for name in COLUMNS[:7] if header.count(name) != 1]:
            raise EvsumError(
                f"{path} needs one column named {lacking[0]!r}; put it back, and grade again"
            )
        for place, line in enumerate(lines, start=2):
            names = [
                name or f"column {n + 1}"
                for n, name in enumerate(header + [""] * (len(line) - len(header)))
            ]
            row = dict.fromkeys(COLUMNS, "") | dict(
                zip(names, map(revive, line), strict=False)
            )
            if any(map(str.strip, line)):
                marks.add(row, f"{path}, row {place}", shifted=len(line) > len(header))
        return marks

    def add(self, row: Row, where: str, shifted: bool) -> None:
        """Take in a row of the file, unless it is ambiguous."""
        if shifted:
            raise EvsumError(
                f"{where} has more cells than the header; put quotes around text that has a separator"
            )
        if key(row) in self.rows:
            raise EvsumError(
                f"{where} repeats {row['student']}'s {row['task']}; delete one of the two"
            )
        if (
            row.get("answer") and not row["mark"].strip()
        ):  # a written answer's mark, typed one column early
            row["mark"], row["auto"] = row["auto"], ""
        if (mark := points(row)) is not None and not mark <= number(row["out_of"]):
            raise EvsumError(
                f"{where}: the mark {row['mark'] or row['auto']!r} is not from 0 to {row['out_of']}"
            )
        self.rows[key(row)] = row

    def update(self, scripts: dict[tuple[str, str], Script]) -> None:
        """Put in new results. Marks, comments, the instructor's own columns, and rows not graded now all stay."""
        graded = {assignment for _, assignment in scripts}
        for row in (row for row in self.rows.values() if row["assignment"] in graded):
            row["notes"] = "; ".join(
                filter(None, dict.fromkeys([*row["notes"].split("; "), EARLIER]))
            )
        for (student, assignment), script in scripts.items():
            for result in script.results.values():
                auto = "" if result.auto is None else f"{result.auto:g}"
                reason, answer = (
                    " ".join(result.reason.split()),
                    result.answer[:LONGEST],
                )
                values = (
                    student,
                    assignment,
                    result.task,
                    f"{result.out_of:g}",
                    auto,
                    reason,
                    "; ".join(script.notes),
                )
                new = dict(zip(COMPUTED, [*values, answer], strict=True))
                old = self.rows.get(key(new), dict.fromkeys(COLUMNS, ""))
                differs = re.sub("[^a-z0-9]", "", old["answer"]) != re.sub(
                    "[^a-z0-9]", "", answer
                )
                if old["mark"] and (
                    (old["answer"] and differs) or CHANGED in old["reason"]
                ):
                    new["reason"] = "; ".join(filter(None, [CHANGED, reason]))
                self.rows[key(new)] = old | new

    def totals(self) -> list[Row]:
        """A row for each student and assignment."""
        groups: dict[tuple[str, str], list[Row]] = {}
        for (student, assignment, task), row in self.rows.items():
            if assignment and task:
                groups.setdefault((student, assignment), []).append(row)
        comma = "," if self.delimiter == ";" else "."
        return [
            {
                "student": rows[0]["student"],
                "assignment": rows[0]["assignment"],
                "total": f"{sum(points(row) or 0 for row in rows):g}".replace(
                    ".", comma
                ),
                "out_of": f"{sum(number(row['out_of']) for row in rows):g}".replace(
                    ".", comma
                ),
                "to_mark": str(sum(points(row) is None for row in rows)),
                "notes": rows[0]["notes"],
            }
            for rows in groups.values()
        ]

    def save(self, path: Path) -> None:
        """Write the marks, and the totals beside them."""
        write(path, list(self.rows.values()), self.delimiter)
        write(path.with_name("totals.csv"), self.totals(), self.delimiter)
