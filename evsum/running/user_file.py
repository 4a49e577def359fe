"""Loading what `FILE.py:NAME` names, in this process and in any worker."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from evsum.errors import EvsumError, SetupError


@contextmanager
def running(path: Path) -> Iterator[None]:
    """Within this, a user's code prints to standard error, and fails with its line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (EvsumError, BrokenPipeError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f"{path.name}, line {lines[-1]}" if lines else path.name
        raise SetupError(f"{place}: {type(error).__name__}: {error}") from error


@cache
def module(path: Path, source: bytes) -> ModuleType:
    """A file, run once for each version of it. It may import the files beside it."""
    loaded = ModuleType(f"evsum_user_{path.stem}")
    loaded.__file__ = str(path)
    sys.modules[loaded.__name__] = loaded  # dataclasses look for it there
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    with running(path):
        exec(compile(source, path, "exec", dont_inherit=True), vars(loaded))
    return loaded


def own_names(loaded: ModuleType) -> list[str]:
    """The functions and systems that a file defines."""
    return [
        name
        for name, value in vars(loaded).items()
        if getattr(getattr(value, "concepts", value), "__module__", "")
        == loaded.__name__
    ]


@dataclass(frozen=True)
class FromFile:
    """Stands for a function in a user's file.

    A worker is sent only this, and runs the file itself. So the file may hold a model,
    or anything else that cannot be pickled.
    """

    path: Path
    source: bytes = field(repr=False)
    name: str  # with dots, for a part of an object

    @property
    def __wrapped__(self) -> Any:
        """The object itself. `inspect.signature` looks here for the parameters."""
        return attrgetter(self.name)(module(self.path, self.source))

    def __call__(self, *arguments: Any, **settings: Any) -> Any:
        with running(self.path):
            result = self.__wrapped__(*arguments, **settings)
            return list(result) if isinstance(result, Iterator) else result

    def part(self, name: str) -> "FromFile":
        """The same for one of the object's attributes."""
        return FromFile(self.path, self.source, f"{self.name}.{name}")


def find(file: str, name: str) -> FromFile:
    """What a file defines under a name."""
    path = Path(file).expanduser().absolute()
    if not path.is_file():
        raise EvsumError(f"no such file: {path}")
    source = path.read_bytes()
    loaded = module(path, source)
    if not hasattr(loaded, name):
        choices = ", ".join(f"{file}:{each}" for each in own_names(loaded))
        problem = f"{file} has no {name!r}" if name else f"say what to run in {file}"
        raise EvsumError(problem + (f"; choose from {choices}" if choices else ""))
    return FromFile(path, source, name)
