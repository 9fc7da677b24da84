# SPDX-License-Identifier: GPL-3.0-or-later
install(FILES ${QT_HOST_PATH}/share/qt6/translations/qtbase_zh_CN.qm
    DESTINATION share/lagwarden/translations COMPONENT bundle EXCLUDE_FROM_ALL)
install(FILES windows/qt.conf TYPE BIN COMPONENT bundle EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME lagwarden-${PROJECT_VERSION}-windows-x86_64)
# With no version in these, a newer installer replaces an older installation.
set(CPACK_PACKAGE_INSTALL_DIRECTORY Lagwarden)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Lagwarden)
set(CPACK_NSIS_PACKAGE_NAME Lagwarden)
set(CPACK_NSIS_DISPLAY_NAME Lagwarden)
set(CPACK_NSIS_CONTACT "")
set(CPACK_PACKAGE_EXECUTABLES lagwarden Lagwarden)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
# A silent upgrade would otherwise skip a program that is running, and report success.
set(CPACK_NSIS_DEFINES "Target amd64-unicode\nAllowSkipFiles off")
set(CPACK_NSIS_COMPRESSOR "/SOLID lzma")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/icons/lagwarden.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\lagwarden.exe]])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\.lwi" "" "Lagwarden.Recording"
  WriteRegStr SHCTX "Software\Classes\Lagwarden.Recording" "" "Lagwarden recording"
  WriteRegStr SHCTX "Software\Classes\Lagwarden.Recording\DefaultIcon" "" "$INSTDIR\bin\lagwarden.exe"
  WriteRegStr SHCTX "Software\Classes\Lagwarden.Recording\shell\open\command" "" '"$INSTDIR\bin\lagwarden.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX "Software\Classes\.lwi"
  DeleteRegKey SHCTX "Software\Classes\Lagwarden.Recording"
]])
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/sign.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/sign.cmake)
