from pathlib import Path
from subprocess import CalledProcessError
from typing import Annotated

import typer

from tools.stick.make import PYTHONS, SYSTEMS, make


def main(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, on the stick or to be copied to it.")],
    system: Annotated[str, typer.Option(help=f"The laptop's: {', '.join(SYSTEMS)}.")] = "windows",
    python: Annotated[list[str] | None, typer.Option(help="Only for this Python.", show_default="all")] = None,
) -> None:
    """Make a folder from which Voevoda installs with no internet. Making it needs the internet."""
    if system not in SYSTEMS:
        raise typer.BadParameter(f"--system must be one of: {', '.join(SYSTEMS)}.")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise typer.BadParameter(f"{folder} is not an empty folder.")
    try:
        make(folder, SYSTEMS[system], python or PYTHONS)
    except (CalledProcessError, OSError) as error:
        cause = error if isinstance(error, OSError) else "see the lines above"
        raise SystemExit(f"The folder is not complete ({cause}). Delete it before trying again.") from None
    size = sum(file.stat().st_size for file in folder.rglob("*")) / 2**20
    typer.echo(f"{folder} is ready ({size:.0f} MB), for {SYSTEMS[system].title}. Its README.txt has the steps.")
    typer.echo(f"The laptop needs one of Python {', '.join(python or PYTHONS)}. If in doubt, add its installer.")


typer.run(main)
