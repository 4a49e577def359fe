"""Errors and warnings, worded for someone in a notebook."""

import logging
import re
from types import TracebackType
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from evsum.errors import EvsumError

# A clause that no notebook has a setting for: ", or use --language es".
COMMAND_LINE_ADVICE = re.compile(r"[;,][^;,]*? (?:--[a-z]|language=)[^;]*")
ANOTHER_SYSTEM = re.compile(r"try the system `\w+`")  # most labs are about one system
OTHER_ARTICLES = "give longer articles, or choose another `story`"
OUT_OF_ORDER = "run the cells above first, or check its spelling"


def for_a_notebook(message: str) -> str:
    """One of evsum's messages, with only such next steps as a notebook allows."""
    return ANOTHER_SYSTEM.sub(OTHER_ARTICLES, COMMAND_LINE_ADVICE.sub("", message))


def show_error(
    shell: InteractiveShell,
    kind: type,
    error: EvsumError | NameError,
    trace: TracebackType,
    **options: Any,
) -> None:
    """Show bad input as its one line, and an unknown name with the usual cure."""
    if isinstance(error, EvsumError):
        error.args = (for_a_notebook(str(error)),)
        shell.showtraceback((kind, error, None), exception_only=True)
        return
    if kind is NameError:  # no other cell can cure an UnboundLocalError
        error.args = (f"{error}; {OUT_OF_ORDER}",)
    shell.showtraceback((kind, error, trace), **options)


def reword(record: logging.LogRecord) -> bool:
    """Reword one of evsum's warnings, and let it through."""
    record.msg = for_a_notebook(record.getMessage())
    record.args = ()
    return True


def load_ipython_extension(shell: InteractiveShell) -> None:
    """Word this kernel's messages so from now on."""
    shell.set_custom_exc((EvsumError, NameError), show_error)
    logging.getLogger("evsum").addFilter(reword)
