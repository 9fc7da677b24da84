# SPDX-License-Identifier: GPL-3.0-or-later
# CPack reads this once for each kind of package. Only a .deb can depend on the system's libraries.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_BUNDLED_PROJECTS})
endif()
if(CPACK_GENERATOR STREQUAL NSIS)
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
