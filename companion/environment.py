"""Build environment.yml with py-rattler, on a machine that has Python and no conda.

Usage: python companion/environment.py PREFIX [PACKAGE...]
"""

import asyncio
import shlex
import subprocess
import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped,unused-ignore]
from rattler import VirtualPackage, install, solve


async def build(prefix: Path, more: list[str]) -> None:
    """Install environment.yml's conda packages and `more`, and then its pip section."""
    environment = yaml.safe_load(Path("environment.yml").read_bytes())
    *packages, pip = environment["dependencies"]
    records = await solve(
        ["conda-forge"], packages + more, virtual_packages=VirtualPackage.detect()
    )
    await install(records, prefix)
    arguments = shlex.split(" ".join(pip["pip"]))
    subprocess.run(
        [prefix / "bin" / "python", "-m", "pip", "install", *arguments], check=True
    )


if __name__ == "__main__":
    asyncio.run(build(Path(sys.argv[1]).resolve(), sys.argv[2:]))
