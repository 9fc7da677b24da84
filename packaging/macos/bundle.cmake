# SPDX-License-Identifier: GPL-3.0-or-later
# Runs while the bundle is installed: copies Qt into it, and signs it as LAGWARDEN_SIGNING_IDENTITY.
set(app $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lagwarden.app)
# Apple silicon runs nothing whose libraries were changed after it was signed, so one with no
# identity is signed ad hoc.
set(signing -codesign=-)
if(NOT "$ENV{LAGWARDEN_SIGNING_IDENTITY}" STREQUAL "")
    set(signing "-sign-for-notarization=$ENV{LAGWARDEN_SIGNING_IDENTITY}")
endif()
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${macdeployqt} ${app} -executable=${app}/Contents/MacOS/lagwarden-cli ${signing})
