# SPDX-License-Identifier: GPL-3.0-or-later
# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL NSIS)
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
elseif(CPACK_GENERATOR STREQUAL TXZ)
    # The archive for servers leaves out the first component, which is the window.
    list(SUBLIST CPACK_INSTALL_CMAKE_PROJECTS 4 -1 CPACK_INSTALL_CMAKE_PROJECTS)
    string(REPLACE lagwarden- lagwarden-cli- CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
endif()
