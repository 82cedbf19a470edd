; The Windows installer. bundle/download.py gives VERSION, BUNDLE, REMOVALS and TARGET.
Unicode true
ManifestDPIAware true
Name "Strands GUI"
OutFile "${TARGET}"
; Not in the user's own folder, whose name may have letters that Tesseract cannot open.
InstallDir "$PROGRAMFILES64\Strands GUI"
RequestExecutionLevel admin

!define WINDOW "$INSTDIR\Strands GUI.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\strands-gui"
!define CLASSES "Software\Classes"
!define OPENER "${CLASSES}\Applications\Strands GUI.exe"

!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Pictures get "Open with", and keep their own program.
!macro Offer SUFFIX
    WriteRegStr HKLM "${OPENER}\SupportedTypes" "${SUFFIX}" ""
!macroend

Section
    SetRegView 64
    SetShellVarContext all
    ; An earlier release's libraries must not stay among the new.
    IfFileExists "${WINDOW}" 0 +2
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Strands GUI.lnk" "${WINDOW}"

    WriteRegStr HKLM "${CLASSES}\.strands" "" "StrandsGUI.Puzzle"
    WriteRegStr HKLM "${CLASSES}\StrandsGUI.Puzzle" "" "Saved word puzzle"
    WriteRegStr HKLM "${CLASSES}\StrandsGUI.Puzzle\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKLM "${OPENER}\shell\open\command" "" '"${WINDOW}" "%1"'
    !insertmacro Offer .png
    !insertmacro Offer .jpg
    !insertmacro Offer .jpeg
    !insertmacro Offer .webp
    !insertmacro Offer .heic
    !insertmacro Offer .pdf

    WriteRegStr HKLM "${ENTRY}" DisplayName "Strands GUI"
    WriteRegStr HKLM "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${ENTRY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKLM "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; The player's puzzles and settings are elsewhere, and stay.
Section Uninstall
    SetRegView 64
    SetShellVarContext all
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Strands GUI.lnk"
    DeleteRegKey HKLM "${CLASSES}\.strands"
    DeleteRegKey HKLM "${CLASSES}\StrandsGUI.Puzzle"
    DeleteRegKey HKLM "${OPENER}"
    DeleteRegKey HKLM "${ENTRY}"
SectionEnd
