"""Filling the stick's folder: Voevoda's wheel, its dependencies' wheels for another system, and a launcher."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


@dataclass(frozen=True)
class System:
    title: str
    target: str
    """As uv calls it."""
    tags: tuple[str, ...]
    """Of the wheels that it can install."""
    platform: str
    """How `sysconfig.get_platform()` begins there."""


SYSTEMS = {
    "windows": System("Windows (x64)", "x86_64-pc-windows-msvc", ("win_amd64",), "win-amd64"),
    "macos": System("macOS (Apple silicon)", "aarch64-apple-darwin", ("macosx_13_0_arm64",), "macosx"),
    "linux": System(
        "Linux (x64)",
        "x86_64-manylinux_2_28",
        ("manylinux_2_28_x86_64", "manylinux_2_24_x86_64", "manylinux_2_17_x86_64", "manylinux2014_x86_64"),
        "linux-x86_64",
    ),
}


def build_wheel(folder: Path) -> Path:
    _uv("build", "--wheel", "--no-create-gitignore", "--out-dir", folder)
    return max(folder.glob("voevoda-*.whl"))


def make(folder: Path, system: System, pythons: Sequence[str]) -> None:
    wheels = folder.resolve() / "wheels"
    wheels.mkdir(parents=True)
    build_wheel(wheels)
    for python in pythons:
        # uv chooses the versions, since pip would go by this system's markers and leave out what only Windows needs.
        choose = ("--python-platform", system.target, "--python-version", python, "--only-binary=:all:")
        pinned = _uv("pip", "compile", "pyproject.toml", "--no-header", "--no-annotate", *choose).split()
        fetch = (*(f"--platform={tag}" for tag in system.tags), f"--python-version={python}", "--only-binary=:all:")
        _uv("tool", "run", "pip", "download", "--quiet", "--no-deps", "--dest", wheels, *fetch, "pip", *pinned)
    write_launcher(folder, system, pythons)


def write_launcher(folder: Path, system: System, pythons: Sequence[str]) -> None:
    here, on_windows = Path(__file__).parent, system == SYSTEMS["windows"]
    # A stick with other wheels is installed afresh, even if its version number is the same.
    build = sha256(b"".join(wheel.read_bytes() for wheel in sorted(folder.glob("wheels/*.whl")))).hexdigest()[:10]
    facts = {"build": build, "title": system.title, "platform": system.platform, "pythons": list(pythons)}
    (folder / "stick.json").write_text(json.dumps(facts), encoding="utf-8")
    shutil.copyfile(here / "start.py", folder / "start.py")
    readme = (
        (here / "README.txt")
        .read_text(encoding="utf-8")
        .format(
            title=system.title,
            pythons=", ".join(pythons),
            start_en="Double-click Voevoda.bat." if on_windows else "In a terminal there, run: python3 start.py\n  ",
            start_ru="Дважды щёлкните Voevoda.bat." if on_windows else "Выполните в ней: python3 start.py\n  ",
            start_pl="Kliknij dwukrotnie Voevoda.bat." if on_windows else "Uruchom w nim: python3 start.py\n  ",
        )
    )
    (folder / "README.txt").write_text(readme, encoding="utf-8-sig", newline="\r\n" if on_windows else "\n")
    if on_windows:
        launcher = (ROOT / "Voevoda.bat").read_text(encoding="ascii")
        (folder / "Voevoda.bat").write_text(launcher, encoding="ascii", newline="\r\n")


def _uv(command: str, *arguments: str | Path) -> str:
    run = ["uv", "--quiet", command, *arguments]
    return subprocess.run(run, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
