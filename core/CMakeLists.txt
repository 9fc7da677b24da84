# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_core STATIC)
set(sources_apart access/keychain.cpp access/keychainwindows.cpp tunnel/childprocess.cpp
    tunnel/childprocesswindows.cpp)
add_folders(lagwarden_core ${CMAKE_CURRENT_SOURCE_DIR})
optimise_less(${CMAKE_CURRENT_BINARY_DIR}/lagwarden_core_autogen/mocs_compilation.cpp)
add_dependencies(lagwarden_core lagwarden_layers)
file(GLOB_RECURSE drills CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/drills/*.toml)
qt_add_resources(lagwarden_core texts
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${drills} ${PROJECT_SOURCE_DIR}/resources/checklist.toml
          ${PROJECT_SOURCE_DIR}/resources/postmortem.css
)
# Qt's own CMake package for this would bring Designer and Assistant with it on Debian.
find_program(LRELEASE lrelease REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT_HOST_PATH}/lib/qt6/bin ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
foreach(language en zh_CN)
    set(translation ${PROJECT_SOURCE_DIR}/resources/translations/lagwarden_${language}.ts)
    add_custom_command(OUTPUT lagwarden_${language}.qm DEPENDS ${translation}
        COMMAND ${LRELEASE} -silent ${translation} -qm lagwarden_${language}.qm)
endforeach()
qt_add_resources(lagwarden_core translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/lagwarden_en.qm ${CMAKE_CURRENT_BINARY_DIR}/lagwarden_zh_CN.qm
)
target_compile_definitions(lagwarden_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(lagwarden_core
    PUBLIC lagwarden_options Qt6::Core Qt6::Gui Qt6::Network Qt6::Sql
    PRIVATE OpenSSL::Crypto Rdkafka::rdkafka protobuf::libprotobuf
)
target_include_directories(lagwarden_core SYSTEM PRIVATE ${RapidJSON_INCLUDE_DIR} ${Toml_INCLUDE_DIR})
if(WIN32)
    # Apart from any unit, whose other files would get the macros of windows.h.
    target_sources(lagwarden_core PRIVATE access/keychainwindows.cpp tunnel/childprocesswindows.cpp)
else()
    target_sources(lagwarden_core PRIVATE access/keychain.cpp tunnel/childprocess.cpp)
    target_link_libraries(lagwarden_core PRIVATE qt6keychain)
endif()
