# SPDX-License-Identifier: GPL-3.0-or-later
# The install rules, from which CPack makes every package. The component `program` is what a
# system's own libraries can run; `bundle` adds what a package must carry to stand alone.
include(GNUInstallDirs)

set(LAGWARDEN_LICENSES "" CACHE PATH "A folder with the licences of the libraries that are built in")

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/lagwarden)
if(APPLE)
    set(CMAKE_INSTALL_DOCDIR lagwarden.app/Contents/Resources/doc)
    install(TARGETS lagwarden BUNDLE DESTINATION . COMPONENT program)
    install(TARGETS lagwarden-cli DESTINATION lagwarden.app/Contents/MacOS COMPONENT program)
else()
    install(TARGETS lagwarden lagwarden-cli COMPONENT program)
endif()
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(FILES prometheus/lagwarden-rules.yml DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT program)
set(licenses ${CMAKE_INSTALL_DOCDIR}/licenses)
if(LAGWARDEN_LICENSES)
    install(DIRECTORY ${LAGWARDEN_LICENSES}/ DESTINATION ${licenses} COMPONENT program)
endif()

if(NOT APPLE)
    # This library is all headers, so no file of it is there to be found beside the program.
    install(FILES /usr/share/doc/rapidjson-dev/copyright DESTINATION ${licenses}/rapidjson
        COMPONENT program OPTIONAL)
    # Both bundles are built on Debian, whose packages hold these.
    foreach(weight Regular Medium SemiBold Bold)
        install(FILES /usr/share/fonts/opentype/inter/Inter-${weight}.otf
            DESTINATION share/lagwarden/fonts COMPONENT bundle EXCLUDE_FROM_ALL)
    endforeach()
    install(FILES /usr/share/doc/fonts-inter/copyright DESTINATION ${licenses}/fonts-inter
        COMPONENT bundle EXCLUDE_FROM_ALL)
    install(FILES /usr/share/qt6/translations/qtbase_zh_CN.qm
        DESTINATION share/lagwarden/translations COMPONENT bundle EXCLUDE_FROM_ALL)
    install(FILES qt.conf TYPE BIN COMPONENT bundle EXCLUDE_FROM_ALL)
endif()

set(CPACK_PACKAGE_NAME Lagwarden)
set(CPACK_PACKAGE_VENDOR "The Lagwarden maintainers")
set(CPACK_PACKAGE_CONTACT "The Lagwarden maintainers <maintainers@lagwarden.invalid>" CACHE STRING
    "Whom a package names as its maintainer")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/PerPackage.cmake)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_BUNDLED_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} bundle /)

if(WIN32)
    include(windows/packages.cmake)
elseif(APPLE)
    include(macos/packages.cmake)
else()
    include(linux/packages.cmake)
endif()
include(CPack)
