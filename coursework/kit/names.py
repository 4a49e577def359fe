"""How grading runs the instructor's cells among a student's. Notebooks do not need it.

Both may use one name, say `share`, for different things. So each side sees its own
names first: our cells never replace a student's helper, and a student's cells never
replace our `seed` or `expect`.
"""

import ast
import builtins
import symtable
import traceback
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from IPython.display import JSON, display

FILE = "<the instructor's cell>"


def bound_by(code: str) -> list[str]:
    """The names that a cell assigns, defines or imports."""
    symbols = symtable.symtable(code, FILE, "exec").get_symbols()
    return [s.get_name() for s in symbols if s.is_assigned() or s.is_imported()]


def evaluate(code: str, scope: dict[str, Any]) -> Any:
    """Run a cell as Jupyter does: if it ends with an expression, return its value."""
    tree = ast.parse(code)
    last: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
    if tree.body and isinstance(ending := tree.body[-1], ast.Expr):
        last = ending.value
        tree.body.pop()
    exec(compile(tree, FILE, "exec"), scope)
    return eval(compile(ast.Expression(last), FILE, "eval"), scope)


def failed_statement(code: str, error: Exception) -> str:
    """The innermost lines of a cell that were running when an error was raised."""
    frames = traceback.extract_tb(error.__traceback__)
    frame = [frame for frame in frames if frame.filename == FILE][-1]
    return " ".join(code.splitlines()[(frame.lineno or 1) - 1 : frame.end_lineno])


def run_ours(code: str, theirs: dict[str, Any]) -> Any:
    """Run one of our cells. The student gets its names, unless they use them too."""
    ours = theirs.setdefault("__ours__", {})
    code = TransformerManager().transform_cell(code)  # for %magics
    scope = theirs | vars(builtins) | ours | {"__name__": "__main__"}
    untouched = scope.keys() - bound_by(code)
    try:
        return evaluate(code, scope)
    except Exception as error:
        display(JSON({"failed": failed_statement(code, error)}))
        raise
    finally:
        for name in scope.keys() - untouched:
            if theirs.get(name) is ours.get(name) or name not in theirs:
                theirs[name] = scope[name]
            ours[name] = scope[name]
