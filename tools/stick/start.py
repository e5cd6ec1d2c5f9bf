"""Install Voevoda from this folder, once and with no internet, and start it. Arguments are passed on to it.

This runs before anything is installed, so it uses only the standard library.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = "{}.{}".format(*sys.version_info)


def main() -> int:
    sys.stdout.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
    stick = json.loads((HERE / "stick.json").read_text(encoding="utf-8"))
    if PYTHON not in stick["pythons"] or not sysconfig.get_platform().startswith(stick["platform"]):
        return _hand_over(stick["pythons"], stick["platform"], stick["title"])
    # On the laptop, not the stick, so that pulling the stick out never stops a game.
    folder = Path.home() / ".voevoda-program" / f"{stick['build']}-python{PYTHON}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (folder / "installed").exists() and not _install(folder, python):
        print("Voevoda could not be installed. Check that the disk has room and that this folder was copied whole.")
        print("Не удалось установить «Воеводу». Проверьте, что на диске есть место и папка скопирована целиком.")
        print("Nie udało się zainstalować Wojewody. Sprawdź, czy na dysku jest miejsce i czy skopiowano cały folder.")
        return 1
    print("Keep this window open during the game. If the firewall asks, allow access, or phones cannot join.")
    print("Не закрывайте это окно во время игры. Разрешите доступ в брандмауэре, иначе телефоны не подключатся.")
    print("Nie zamykaj tego okna podczas gry. Zezwól na dostęp w zaporze, inaczej telefony się nie połączą.")
    return _become([str(python), "-I", "-c", "from app.cli import cli; cli(prog_name='voevoda')", *sys.argv[1:]])


def _install(folder: Path, python: Path) -> bool:
    print(f"Installing Voevoda in {folder}. This happens once, and takes a minute or two.")
    print("Идёт установка. Она нужна один раз и займёт минуту-другую.")
    print("Trwa instalacja. Jest potrzebna tylko raz i zajmie minutę lub dwie.")
    wheels = HERE / "wheels"
    try:
        venv.create(folder, clear=True, symlinks=os.name != "nt")
        pip = [str(python), "-I", str(max(wheels.glob("pip-*.whl")) / "pip"), "--isolated", "install", "--quiet"]
        subprocess.run([*pip, "--no-index", "--find-links", str(wheels), "voevoda"], check=True)
        (folder / "installed").touch()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(error)
        return False
    return True


def _hand_over(pythons: "list[str]", platform: str, title: str) -> int:
    """To another Python on this computer, if one fits."""
    for version in reversed(pythons):
        command = ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
        if version != PYTHON and sysconfig.get_platform()[:3] == platform[:3] and shutil.which(command[0]):
            ask = [*command, "-c", "import sysconfig; print(sysconfig.get_platform())"]
            if subprocess.run(ask, capture_output=True, text=True).stdout.startswith(platform):
                return _become([*command, __file__, *sys.argv[1:]])
    wanted, found = f"{title}, Python {', '.join(pythons)}", f"{sysconfig.get_platform()}, Python {PYTHON}"
    print(f"This folder is for {wanted}. This computer has {found}. See README.txt.")
    print(f"Эта папка рассчитана на {wanted}. На этом компьютере {found}. См. README.txt.")
    print(f"Ten folder wymaga: {wanted}. Ten komputer ma: {found}. Zobacz README.txt.")
    return 1


def _become(command: "list[str]") -> int:
    if os.name != "nt":
        os.execvp(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole console, and is the server's to handle.
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
