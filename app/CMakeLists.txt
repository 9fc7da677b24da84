# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_program OBJECT program.cpp)
target_compile_definitions(lagwarden_program
    PUBLIC QT_NO_CAST_FROM_ASCII LAGWARDEN_VERSION="${PROJECT_VERSION}"
)
target_link_libraries(lagwarden_program PUBLIC lagwarden_core OpenSSL::Crypto)

add_executable(lagwarden WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(lagwarden PRIVATE lagwarden_program lagwarden_ui)

add_executable(lagwarden-cli
    cli/alarms.cpp
    cli/calc.cpp
    cli/changes/audit.cpp
    cli/changes/changeoptions.cpp
    cli/changes/following.cpp
    cli/changes/lanetracking.cpp
    cli/changes/outcomes.cpp
    cli/changes/planviews.cpp
    cli/changes/quarantine.cpp
    cli/changes/remedies.cpp
    cli/changes/remedyrun.cpp
    cli/changes/reset.cpp
    cli/changes/resetrun.cpp
    cli/changes/review.cpp
    cli/changes/skip.cpp
    cli/changes/switches.cpp
    cli/changes/terms.cpp
    cli/changes/undo.cpp
    cli/config.cpp
    cli/dismiss.cpp
    cli/doctor.cpp
    cli/drills.cpp
    cli/interruption.cpp
    cli/main.cpp
    cli/observe.cpp
    cli/output.cpp
    cli/record.cpp
    cli/report.cpp
    cli/secretprompt.cpp
    cli/status.cpp
    cli/statusjson.cpp
    cli/statustable.cpp
    cli/watch.cpp
)
target_link_libraries(lagwarden-cli PRIVATE lagwarden_program)
compile_by_folder(lagwarden-cli)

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
    # macdeployqt finds the libraries by these, and then replaces them.
    set_target_properties(lagwarden lagwarden-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
        INSTALL_RPATH @executable_path/../Frameworks)
endif()
