# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_program OBJECT program.cpp)
target_compile_definitions(lagwarden_program
    PUBLIC QT_NO_CAST_FROM_ASCII LAGWARDEN_VERSION="${PROJECT_VERSION}"
)
target_link_libraries(lagwarden_program PUBLIC lagwarden_core)

add_executable(lagwarden WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(lagwarden PRIVATE lagwarden_program lagwarden_ui)

add_executable(lagwarden-cli
    cli/alarms.cpp
    cli/calc.cpp
    cli/changes/audit.cpp
    cli/changes/changeoptions.cpp
    cli/changes/following.cpp
    cli/changes/lanetracking.cpp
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
target_link_libraries(lagwarden-cli PRIVATE lagwarden_program OpenSSL::Crypto)
compile_by_folder(lagwarden-cli)
