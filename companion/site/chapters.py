"""An executed notebook, arranged for reading: code folded, and exhibits framed."""

import ast
import copy

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_markdown_cell, new_output

from companion.site import frames

WIDGET = "application/vnd.jupyter.widget-view+json"
LONG = 20  # lines of code that a reader will scroll past
SHORT = 5  # lines of code that are not worth folding


def is_imports(code: str) -> bool:
    """Whether a cell is mostly imports, or ends them with the call of `setup`."""
    statements = ast.parse(TransformerManager().transform_cell(code)).body
    imports = sum(isinstance(s, ast.Import | ast.ImportFrom) for s in statements)
    return 2 * imports > len(statements) or "setup()" in code.splitlines()


def is_bookkeeping(cell: NotebookNode) -> bool:
    """Whether a cell is long, or only lays out the scores of an experiment.

    One that asserts, or that defines a function and shows its result, is a part of the
    argument however long it is.
    """
    starts = {line.partition(" ")[0] for line in cell.source.splitlines()}
    if "assert" in starts or ("def" in starts and cell.outputs):
        return False
    exhibits = (output.get("metadata", {}).get("exhibit") for output in cell.outputs)
    shows_scores = any(exhibit["notes"] for exhibit in exhibits if exhibit)
    return len(cell.source.splitlines()) > (SHORT if shows_scores else LONG)


def fold(cell: NotebookNode) -> None:
    """Tag a cell, so that MyST-NB leaves its code out, folds it, or shows it."""
    tags = cell.metadata.setdefault("tags", [])
    if "injected-parameters" in tags:
        tags.append("remove-cell")
    elif "prose" in tags or cell.source.startswith("source("):
        tags.append("remove-input")
    elif is_imports(cell.source):
        tags.append("hide-input")
        prompts = {"code_prompt_show": "Imports", "code_prompt_hide": "Imports"}
        cell.metadata["mystnb"] = from_dict(prompts)
    elif is_bookkeeping(cell) or cell.metadata.get("jupyter", {}).get("source_hidden"):
        tags.append("hide-input")


def still(output: NotebookNode, signatures: frames.Signatures) -> NotebookNode | None:
    """What a page shows of an output. It has no kernel, and so no widget."""
    data = output.get("data", {})
    metadata = output.get("metadata", {})
    if "beside" in metadata or output.get("name") == "stderr":
        return None
    if "exhibit" in metadata and "text/markdown" in data:
        caption = frames.escaped(metadata.exhibit.caption)
        prose = f"**{caption}**\n\n{data['text/markdown']}"
        return new_output("display_data", {"text/markdown": prose})
    if "exhibit" in metadata:
        html = frames.exhibit(metadata.exhibit, data, signatures)
        return new_output("display_data", {"text/html": html})
    if data.pop(WIDGET, None) and set(data) <= {"text/plain"}:
        return None
    return output


def is_page(output: NotebookNode) -> bool:
    """Whether an output is a page in a frame, which needs all the width there is."""
    return "<iframe " in output.get("data", {}).get("text/html", "")


def arranged(executed: NotebookNode) -> NotebookNode:
    """A copy of a notebook, for MyST-NB to render."""
    notebook = copy.deepcopy(executed)
    signatures = frames.Signatures()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            fold(cell)
            stills = (still(output, signatures) for output in cell.outputs)
            cell.outputs = list(filter(None, stills))
            if any(map(is_page, cell.outputs)):
                cell.metadata.tags.append("full-width")
    if signatures.numbers:
        notebook.cells.append(new_markdown_cell(signatures.foot()))
    return notebook
