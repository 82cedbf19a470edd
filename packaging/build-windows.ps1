# Build the installer in dist\. It needs Python 3.11 to 3.13, micromamba, NSIS and MinGW's gcc.
$ErrorActionPreference = "Stop"
$PSNativeCommandUseErrorActionPreference = $true
Set-Location (Split-Path $PSScriptRoot)

python -m venv build\venv
build\venv\Scripts\python -m pip install --prefer-binary --editable ".[build]"
build\venv\Scripts\python packaging\bundle
exit $LASTEXITCODE
