"""The USB stick's launcher. `tools/check_install.py` tries whole installs, which take too long for a test."""

import os
import re
import subprocess
import sys
import sysconfig
from dataclasses import replace

from tools.stick.make import ROOT, SYSTEMS, write_launcher

HERE = replace(SYSTEMS["linux"], platform=sysconfig.get_platform())
PYTHON = "{}.{}".format(*sys.version_info)


def start(folder):
    environment = os.environ | dict.fromkeys(("HOME", "USERPROFILE"), str(folder)) | {"PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, folder / "start.py", "--help"], env=environment, capture_output=True)
    return done.returncode, done.stdout.decode()


def test_the_windows_launcher_has_windows_line_ends_and_every_label_that_it_goes_to(tmp_path):
    write_launcher(tmp_path, SYSTEMS["windows"], ["3.12", "3.13"])
    for file in (ROOT / "Voevoda.bat", tmp_path / "Voevoda.bat", tmp_path / "README.txt"):
        assert not re.search(rb"(?<!\r)\n", file.read_bytes())
    launcher = (tmp_path / "Voevoda.bat").read_text(encoding="ascii")
    assert set(re.findall(r"goto (\w+)", launcher)) == set(re.findall(r"^:(\w+)", launcher, re.MULTILINE))
    assert "Windows (x64), with Python 3.12, 3.13" in (tmp_path / "README.txt").read_text(encoding="utf-8")


def test_the_wrong_python_is_told_which_one_is_needed(tmp_path):
    write_launcher(tmp_path, HERE, ["3.99"])
    status, said = start(tmp_path)
    assert status == 1
    assert f"Python 3.99. This computer has {HERE.platform}, Python {PYTHON}." in said


def test_a_folder_that_was_copied_in_part_says_so_and_is_not_taken_for_installed(tmp_path):
    write_launcher(tmp_path, HERE, [PYTHON])
    for _again in range(2):
        status, said = start(tmp_path)
        assert (status, "copied whole" in said) == (1, True)
