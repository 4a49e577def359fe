"""A student copies cells in a real JupyterLab, and hands in what it saves."""

import nbformat

from coursework.grading import grade
from tests.companion.teaching import test_in_jupyterlab as lab

NAME = "2-coverage"
WRONG = "def partial_value(*arguments):\n    return 0"
OTHER = "def windowed_events(sentence, window):\n    return []"
# In one step, as the focus may move by itself a moment after a paste.
AT_CELL = """async ([name, command, text]) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const place = notebook.widgets.findIndex(cell => cell.model.id == name);
    notebook.activeCellIndex = place;
    await jupyterapp.commands.execute(command);
    if (text) notebook.widgets[place + 1].model.sharedModel.setSource(text);
}"""
jupyterlab = lab.jupyterlab  # a fixture, which serves tmp_path


def test_pasted_cells_are_added_cells(
    tmp_path, browser, jupyterlab, answered, hand_in, read
):
    notebook = answered(
        NAME, summaries_written="About A.", laziness_written="YOUR ANSWER HERE"
    )
    path = hand_in(tmp_path / "in", "Ann", notebook)
    earlier = hand_in(tmp_path, "earlier", answered("1-events"))
    page = browser.new_page()
    page.set_default_timeout(1000 * lab.PATIENCE)

    def copy(name):
        page.evaluate(AT_CELL, [name, "notebook:copy-cell"])

    def paste(below, text):
        page.evaluate(AT_CELL, [below, "notebook:paste-cell-below", text])

    def go_to(file, first_cell):
        opening = "jupyterapp.commands.execute('docmanager:open', {path})"
        page.evaluate(f"path => void {opening}", str(file.relative_to(tmp_path)))
        cell = "jupyterapp.shell.currentWidget.content.widgets[0]"
        page.wait_for_function(f"() => {cell}?.model.id == '{first_cell}'")

    page.goto(jupyterlab)
    page.get_by_text("Python 3 (ipykernel) | Idle").first.wait_for()
    go_to(earlier, "events-0")
    copy("window")
    go_to(path, notebook.cells[0].id)
    paste("coverage-setup", OTHER)
    for name, text in {"partial": WRONG, "summaries-written": "About B."}.items():
        copy(name)
        paste("laziness-written", text)
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")

    saved = {
        c.source: c.metadata.nbgrader.grade_id for c in nbformat.read(path, 4).cells
    }
    copies = [saved[text] for text in (OTHER, WRONG, "About B.")]
    assert copies == ["window", "partial", "summaries-written"]
    out = grade(tmp_path / "in", tmp_path / "course")
    (total,) = read(out / "totals.csv")
    assert (total["assignment"], total["total"], total["notes"]) == (NAME, "40", "")
    answers = [row["answer"] for row in read(out / "marks.csv") if row["answer"]]
    assert answers == ["About A.", "About B."]
