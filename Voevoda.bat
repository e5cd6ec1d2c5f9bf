@echo off
rem Starts Voevoda on Windows with a double click, from a USB stick's folder or from a clone of the repository.
setlocal
title Voevoda
pushd "%~dp0"
if exist start.py goto stick
if exist pyproject.toml goto clone
echo Voevoda.bat must stay in its folder. If that is inside a zip file, extract all of it first.
goto failed

:stick
py -3 -V >nul 2>nul
if %errorlevel% equ 0 goto py
rem Where there is no Python, "python" may be a stub that only opens the Store, so it is tried and not looked for.
python -V >nul 2>nul
if %errorlevel% equ 0 goto python
echo Voevoda needs Python, and this computer has none.
echo README.txt, in this folder, says which one to install. Then double-click Voevoda.bat again.
goto failed

:py
py -3 start.py %*
goto ended

:python
python start.py %*
goto ended

:clone
uv --version >nul 2>nul
if %errorlevel% equ 0 goto run
echo Voevoda needs uv, and this computer has none. In a terminal, run:
echo     winget install astral-sh.uv
echo Then double-click Voevoda.bat again. With no internet, use a USB stick: see docs\install.md.
goto failed

:run
echo Starting Voevoda. The first start needs the internet, and takes a few minutes.
echo Keep this window open during the game. If the firewall asks, allow access, or phones cannot join.
uv run --no-dev voevoda %*

:ended
if %errorlevel% equ 0 exit /b 0
echo.
echo Voevoda has stopped, and the lines above say why. Every command that was answered is saved.

:failed
echo.
pause
exit /b 1
