# SPDX-License-Identifier: GPL-3.0-or-later
# The install rules, from which CPack makes every package. The components `cli` and `window` hold
# the two programs, and `bundle` adds the libraries and fonts that let them stand alone.
include(GNUInstallDirs)

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/lagwarden)
if(APPLE)
    set(CMAKE_INSTALL_DOCDIR lagwarden.app/Contents/Resources/doc)
    install(TARGETS lagwarden BUNDLE DESTINATION . COMPONENT window)
    install(TARGETS lagwarden-cli DESTINATION lagwarden.app/Contents/MacOS COMPONENT cli)
else()
    install(TARGETS lagwarden COMPONENT window)
    install(TARGETS lagwarden-cli COMPONENT cli)
endif()
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT cli)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT cli PATTERN images EXCLUDE)
install(DIRECTORY ../docs/images DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs COMPONENT window)
install(FILES prometheus/lagwarden-rules.yml DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT cli)
if(LAGWARDEN_LIBRARIES)
    install(DIRECTORY ${LAGWARDEN_LIBRARIES}/share/licenses DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT cli)
endif()
if(NOT APPLE)
    install(DIRECTORY ${LAGWARDEN_LIBRARIES}/share/fonts DESTINATION share/lagwarden
        COMPONENT bundle EXCLUDE_FROM_ALL)
endif()

set(CPACK_PACKAGE_NAME Lagwarden)
set(CPACK_PACKAGE_VENDOR "The Lagwarden maintainers")
set(CPACK_PACKAGE_CONTACT "The Lagwarden maintainers <maintainers@lagwarden.invalid>" CACHE STRING
    "Whom a package names as its maintainer")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/PerPackage.cmake)
# The bundle comes last, as it holds what the programs before it need.
foreach(component window cli bundle)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} ${component} /)
endforeach()

if(WIN32)
    include(windows/packages.cmake)
elseif(APPLE)
    include(macos/packages.cmake)
else()
    include(linux/packages.cmake)
endif()
include(CPack)
