"""Which files of the repository become pages, and under what names."""

from pathlib import Path

ROOT = Path(__file__).parents[2].resolve()
REPORT = ROOT / "report"
TEMPLATE = REPORT / "template"
FRONT_PAGE = REPORT / "README.md"
# The site is for students too, so it holds nothing of these, and no link to them.
FOR_INSTRUCTORS = ("docs/teaching.md", "notebooks/assignments", "coursework")
# A page may offer a file at the top of the repository, or in one of these folders.
PUBLIC = (
    "benchmarks",
    "companion",
    "data",
    "docs",
    "evsum",
    "examples",
    "newstext",
    "notebooks",
)


def is_public(path: Path) -> bool:
    """Whether the site may hold a copy of a file."""
    if any(path.is_relative_to(ROOT / part) for part in FOR_INSTRUCTORS):
        return False
    at_top = path.parent == ROOT and not path.name.startswith(".")
    return at_top or any(path.is_relative_to(ROOT / part) for part in PUBLIC)


def manual() -> list[Path]:
    """The README, and then the manual's pages in the order in which it names them."""
    readme = ROOT / "README.md"
    contents = readme.read_text("utf-8")
    pages = sorted([*ROOT.glob("docs/*.md"), ROOT / "data" / "README.md"])
    pages.sort(key=lambda page: contents.rfind(f"({page.relative_to(ROOT)})"))
    return [readme, *filter(is_public, pages)]


def back_matter() -> list[Path]:
    """The pages beside the notebooks, such as the glossary."""
    return sorted(ROOT.glob("notebooks/*.md"))


def name(source: Path) -> str:
    """A page's name on the site, where all pages share one folder."""
    if source == FRONT_PAGE:
        return "index"
    if source.suffix == ".ipynb" or source.parent.name == "notebooks":
        return source.stem
    return "-".join(source.relative_to(ROOT).with_suffix("").parts).lower()
