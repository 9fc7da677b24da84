# SPDX-License-Identifier: GPL-3.0-or-later
install(CODE "
    set(macdeployqt \"$<TARGET_FILE:Qt6::macdeployqt>\")
    set(libraries \"${QT6_INSTALL_PREFIX}\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/bundle.cmake\")"
    COMPONENT bundle EXCLUDE_FROM_ALL)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm
    DESTINATION lagwarden.app/Contents/Resources/translations COMPONENT window)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME lagwarden-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME "Lagwarden ${PROJECT_VERSION}")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PACKAGE_ICON ${PROJECT_SOURCE_DIR}/resources/icons/lagwarden.icns)
