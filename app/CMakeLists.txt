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
    cli/audit.cpp
    cli/calc.cpp
    cli/config.cpp
    cli/doctor.cpp
    cli/drills.cpp
    cli/interruption.cpp
    cli/main.cpp
    cli/observe.cpp
    cli/output.cpp
    cli/planviews.cpp
    cli/record.cpp
    cli/report.cpp
    cli/reset.cpp
    cli/resetrun.cpp
    cli/review.cpp
    cli/secretprompt.cpp
    cli/status.cpp
    cli/statusjson.cpp
    cli/statustable.cpp
    cli/terms.cpp
    cli/undo.cpp
    cli/watch.cpp
)
target_link_libraries(lagwarden-cli PRIVATE lagwarden_program OpenSSL::Crypto)
compile_by_folder(lagwarden-cli)
