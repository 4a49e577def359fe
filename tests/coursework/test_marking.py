"""Right answers keep their points, wherever and however a student writes them."""

from copy import deepcopy

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from coursework import marking, sources
from evsum import EvsumError

NAME = "2-coverage"
WRONG = "def partial_value(*arguments):\n    return 0"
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
    right.source = WRONG
    assert total(mark(notebook)) == 35


def copy_of(notebook, name, source=None):
    """A cell as JupyterLab pastes it: with its metadata, and a new id."""
    cell = deepcopy(next(cell for cell in notebook.cells if cell.id == name))
    cell.id = f"{name}-copy"
    cell.source = source or cell.source
    return cell


@pytest.mark.parametrize(
    ("after", "points"),
    [("coverage-setup", 40), ("partial", 35), ("partial-random", 40), ("lazy", 40)],
)
def test_an_edited_copy_runs_where_it_stands(answered, mark, after, points):
    notebook = answered(NAME)
    script = mark(insert(notebook, after, copy_of(notebook, "partial", WRONG)))
    assert (total(script), script.notes) == (points, [])


def test_a_copy_of_a_whole_task_runs_where_it_stands(answered, mark):
    notebook = answered(NAME)
    notebook.cells += [
        copy_of(notebook, "partial", WRONG),
        copy_of(notebook, "partial-check", "print('mine')"),
        copy_of(notebook, "partial-random"),
    ]
    script = mark(notebook)
    assert (total(script), script.notes) == (40, [])
    assert script.shown[-2].output == "mine\n"


def test_a_copy_further_down_cannot_mend_a_wrong_answer(answered, mark):
    notebook = answered(NAME, partial=WRONG)
    notebook.cells.append(copy_of(answered(NAME), "partial"))
    assert total(mark(notebook)) == 35


@pytest.mark.parametrize(("source", "auto"), [(None, None), (WRONG, 0)])
def test_a_right_answer_that_is_only_in_a_copy_is_left_to_the_instructor(
    answered, mark, source, auto
):
    blank = sources.student_version(sources.source(NAME, 0))
    notebook = answered(NAME, partial=copy_of(blank, "partial").source)
    notebook.cells.append(copy_of(answered(NAME), "partial", source))
    script = mark(notebook)
    results = [script.results[f"partial-{test}"] for test in ("check", "random")]
    assert [result.auto for result in results] == [auto, auto]
    assert (results[0].reason == marking.IN_A_COPY, total(script)) == (not source, 35)


@pytest.mark.parametrize("after", ["coverage-setup", "partial-check", "lazy"])
def test_an_answer_that_was_only_moved_keeps_its_points(answered, mark, after):
    notebook = answered(NAME)
    insert(notebook, after, copy_of(notebook, "partial"))
    notebook.cells = [cell for cell in notebook.cells if cell.id != "partial"]
    assert total(mark(notebook)) == 40


def test_a_copy_does_not_replace_an_answer_in_a_new_cell(answered, mark):
    notebook = answered(NAME)
    place = [cell.id for cell in notebook.cells].index("partial")
    notebook.cells.append(copy_of(notebook, "partial", WRONG))
    notebook.cells[place] = new_code_cell(notebook.cells[place].source)
    assert total(mark(notebook)) == 40


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize(
    "names", [("summaries", "laziness"), ("laziness", "summaries")]
)
def test_a_written_answer_in_a_copy_of_the_other_belongs_to_the_question_above(
    answered, mark, names, deleted
):
    own, other = (f"{name}-written" for name in names)
    texts = {f"{names[0]}_written": "YOUR ANSWER HERE", f"{names[1]}_written": "Other."}
    notebook = answered(NAME, **texts)
    insert(notebook, own, copy_of(notebook, other, "Own."))
    notebook.cells = [c for c in notebook.cells if not (deleted and c.id == own)]
    results = mark(notebook).results
    assert (results[own].answer, results[other].answer) == ("Own.", "Other.")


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
