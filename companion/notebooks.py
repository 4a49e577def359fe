"""Run notebooks with papermill, and refresh their committed outputs.

Usage: python -m companion.notebooks [NOTEBOOK...]
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError
from traitlets.config import Config

from evsum.errors import EvsumError
from evsum.saving import save

FOLDER = Path(__file__).parent.parent.resolve() / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("[0-9]*.ipynb"))
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
METADATA = {"kernelspec": KERNEL, "language_info": {"name": "python"}}


class OwnKernel(AsyncKernelManager):
    """A kernel of the Python that runs this, whatever kernels the user installed."""

    def __init__(self, **settings: Any) -> None:
        native_only = KernelSpecManager(kernel_dirs=[])
        super().__init__(kernel_spec_manager=native_only, **settings)


def execute(path: Path, **parameters: Any) -> nbformat.NotebookNode:
    """Run a notebook, and leave out the times and paths that differ from run to run."""
    with tempfile.TemporaryDirectory() as private:
        # The kernel listens on files in a private folder, not on a port.
        config = Config(KernelManager={"transport": "ipc", "ip": f"{private}/kernel"})
        try:
            notebook = papermill.execute_notebook(
                path,
                None,
                parameters,
                cwd=path.parent,
                kernel_name=KERNEL["name"],
                kernel_manager_class=OwnKernel,
                config=config,
                progress_bar=False,
                extra_arguments=["--log-level=CRITICAL"],
            )
        except papermill.PapermillExecutionError as error:
            place = f"{path.name} failed at In [{error.exec_count}]"
            raise EvsumError(f"{place}: {error.ename}: {error.evalue}") from None
        except DeadKernelError:
            raise EvsumError(
                f"{path.name} failed: its kernel died, perhaps for lack of memory"
            ) from None
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        kept = {
            key: cell.metadata[key]
            for key in ("tags", "jupyter", "slideshow")
            if cell.metadata.get(key)
        }
        cell.metadata = nbformat.from_dict(kept)
    return notebook


def refresh(path: Path) -> None:
    """Replace a notebook's outputs, if it runs to its end."""
    print(path.name, file=sys.stderr)
    save(path, (nbformat.writes(execute(path)) + "\n").encode())


if __name__ == "__main__":
    try:
        for path in map(Path, sys.argv[1:] or NOTEBOOKS):
            refresh(path.resolve())
    except EvsumError as error:
        sys.exit(str(error))
