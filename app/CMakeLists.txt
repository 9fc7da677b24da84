# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_program OBJECT interruption.cpp program.cpp windowoptions.cpp)
target_compile_definitions(lagwarden_program
    PUBLIC QT_NO_CAST_FROM_ASCII LAGWARDEN_VERSION="${PROJECT_VERSION}"
)
set_target_properties(lagwarden_program PROPERTIES UNITY_BUILD ${LAGWARDEN_UNITY})
target_link_libraries(lagwarden_program PUBLIC lagwarden_core OpenSSL::Crypto)
if(MINGW)
    target_sources(lagwarden_program PRIVATE threadlocalswindows.cpp)
elseif(NOT WIN32)
    target_link_libraries(lagwarden_program PRIVATE PkgConfig::RdkafkaNeeds)
endif()

add_executable(lagwarden WIN32 MACOSX_BUNDLE main.cpp)
optimise_less(main.cpp)
target_link_libraries(lagwarden PRIVATE lagwarden_program lagwarden_ui)

add_executable(lagwarden-cli)
add_folders(lagwarden-cli cli)
# With only two units, precompiling costs more than it saves.
set_target_properties(lagwarden-cli PROPERTIES DISABLE_PRECOMPILE_HEADERS ${LAGWARDEN_UNITY})
target_link_libraries(lagwarden-cli PRIVATE lagwarden_program)
qt_add_resources(lagwarden-cli completions PREFIX / BASE ../resources
    FILES ../resources/completions/bash ../resources/completions/fish ../resources/completions/zsh)

if(WIN32)
    enable_language(RC)
    configure_file(../packaging/windows/lagwarden.rc.in lagwarden.rc @ONLY)
    target_sources(lagwarden PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lagwarden.rc)
    target_sources(lagwarden-cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lagwarden.rc)
elseif(APPLE)
    target_sources(lagwarden PRIVATE ../resources/icons/lagwarden.icns)
    set_source_files_properties(../resources/icons/lagwarden.icns PROPERTIES
        MACOSX_PACKAGE_LOCATION Resources)
    configure_file(../packaging/macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(lagwarden PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
    # The tests and ./dev look for both programs in one folder.
    add_custom_command(TARGET lagwarden POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
        lagwarden.app/Contents/MacOS/lagwarden ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lagwarden)
    # macdeployqt finds the libraries by these, and then replaces them.
    set_target_properties(lagwarden lagwarden-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
        INSTALL_RPATH @executable_path/../Frameworks)
endif()
