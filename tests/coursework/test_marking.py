"""Right answers keep their points, wherever and however a student writes them."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from coursework import marking, sources
from evsum import EvsumError

NAME = "2-coverage"
ANSWERS = "partial_value saturating_value greedy lazy_greedy defeat_modified"


@pytest.fixture
def mark(mark_here):
    """Mark without the cell that is slow, and is no test."""

    def script(notebook):
        source = sources.source(NAME, 0)
        for each in (source, notebook):
            each.cells = [cell for cell in each.cells if cell.id != "coverage-26"]
        return mark_here(source, notebook)

    return script


def total(script):
    return sum(result.auto or 0 for result in script.results.values())


def insert(notebook, after, cell):
    place = [each.id for each in notebook.cells].index(after)
    notebook.cells.insert(place + 1, cell)
    return notebook


@pytest.mark.parametrize(
    "name",
    ["share", "mentions", "trial", "partial", "expect", "seed", "story", "sorted"],
)
def test_a_helper_may_have_a_name_that_our_cells_use(name, answered, mark):
    notebook = answered(
        NAME,
        partial=lambda model: f"def {name}(n):\n    return n\n{model}",
        saturating=lambda model: model.replace("counts[rows]", f"{name}(counts)[rows]"),
        lazy=lambda model: model.replace("value([])", f"{name}(value([]))"),
        modified=lambda model: model.replace("range(99)", f"range({name}(99))"),
    )
    script = mark(notebook)
    assert total(script) == 40
    assert [cell.error for cell in script.shown if cell.error] == []


def test_later_cells_change_nothing_for_earlier_tests(answered, mark):
    model = "KEPT = [99]\n{}".format
    notebook = answered(
        NAME, modified=lambda text: model(text.replace("range(99)", "range(KEPT[0])"))
    )
    insert(notebook, "modified-every", new_code_cell("KEPT.clear()"))
    notebook.cells.append(new_code_cell(" = ".join([*ANSWERS.split(), "None"])))
    assert total(mark(notebook)) == 40


def test_a_later_cell_cannot_mend_an_earlier_answer(answered, mark):
    notebook = answered(NAME)
    right = next(cell for cell in notebook.cells if cell.id == "partial")
    notebook.cells.append(new_code_cell(right.source))
    right.source = "def partial_value(*arguments):\n    return 0"
    assert total(mark(notebook)) == 35


def test_a_students_cells_see_what_ours_define(answered, mark):
    notebook = insert(answered(NAME), "partial-check", new_code_cell("print(trial[1])"))
    assert "[ 4.  1. 10.]\n" in [cell.output for cell in mark(notebook).shown]


def test_an_import_added_to_ours_is_kept(answered, mark):
    notebook = answered(
        NAME,
        coverage_setup=lambda ours: f"{ours}\nfrom numpy import prod",
        partial=lambda model: model.replace("np.prod", "prod"),
    )
    assert total(mark(notebook)) == 40


def test_the_instructor_learns_why_a_hidden_test_failed(answered, mark):
    notebook = answered(
        NAME,
        greedy=lambda model: model.replace("gain > 1e-9", "gain >= 0"),
        guarded=lambda model: model.replace("budget // 2", "50"),
    )
    results = mark(notebook).results
    assert results["greedy-cases"].reason == marking.HIDDEN_FAILED
    assert results["greedy-cases"].error.startswith("expected: [0, 2] got: [0, 2, 3]")
    assert (
        "at: expect(greedy(value, [5, 4, 1, 1, 5], 7" in results["greedy-cases"].error
    )
    assert "<= 0.55" in results["guarded-every"].error


@pytest.mark.parametrize(
    ("after", "cell", "reason"),
    [
        ("coverage-35", new_markdown_cell("Because."), ""),
        ("summaries-written", new_markdown_cell("Because."), ""),
        ("summaries-written", new_raw_cell("Because."), ""),
        ("summaries-written", new_code_cell("# Because."), ""),
        ("summaries-written", new_code_cell("Because. I say"), ""),
        ("coverage-19", new_markdown_cell("Because."), marking.ELSEWHERE),
        ("laziness-written", new_markdown_cell("A: Because."), marking.ELSEWHERE),
    ],
)
def test_a_written_answer_in_an_added_cell_waits_to_be_marked(
    after, cell, reason, answered, mark
):
    notebook = answered(NAME, summaries_written="YOUR ANSWER HERE")
    result = mark(insert(notebook, after, cell)).results["summaries-written"]
    assert (result.auto, result.reason) == (None, reason)
    assert "Because." in result.answer


def test_an_answer_typed_into_the_question_is_found(answered, mark):
    notebook = answered(
        NAME,
        coverage_35=lambda question: f"{question}\n\nBecause.",
        summaries_written="YOUR ANSWER HERE",
    )
    assert mark(notebook).results["summaries-written"].answer == "Because."


def test_a_library_that_is_not_here_is_noted(answered, mark):
    script = mark(answered(NAME, partial=lambda model: f"import not_here\n{model}"))
    assert script.notes == [
        "at partial, ModuleNotFoundError: No module named 'not_here'"
    ]


def test_our_own_failure_stops_grading_instead_of_giving_zeros(answered, mark_here):
    source = sources.source(NAME, 0)
    source.cells[2].source += "\nimport not_here"
    with pytest.raises(EvsumError, match="own cell coverage-setup fails"):
        mark_here(source, answered(NAME))
