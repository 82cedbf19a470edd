# Build dist\strands-gui\ with PyInstaller. Untested: no Windows machine has run this.
$ErrorActionPreference = "Stop"
$PSNativeCommandUseErrorActionPreference = $true
Set-Location (Split-Path $PSScriptRoot)

python -m venv build\venv
build\venv\Scripts\python -m pip install --prefer-binary --editable ".[build]"
build\venv\Scripts\pyinstaller --noconfirm --log-level WARN packaging\strands-gui.spec
Copy-Item LICENSE, NOTICES.md dist\strands-gui\
dist\strands-gui\strands-gui.exe solve resources\samples\strands.png
