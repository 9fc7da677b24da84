# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Qt6 REQUIRED COMPONENTS Test DBus)

set(common_headers QTest)
add_library(lagwarden_test_support STATIC)
set(sources_apart support/workload.cpp)
add_folders(lagwarden_test_support support)
target_link_libraries(lagwarden_test_support PUBLIC
    lagwarden_core Qt6::Network Qt6::Test Rdkafka::rdkafka)
# GCC takes the files of a unit for headers, where private types would be a mistake.
target_compile_options(lagwarden_test_support INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Tests are slow to optimise, and spend their time in the product or waiting. The benchmark and
# all that it links are optimised, since the linker could take their copies of inline functions.
if(NOT MSVC)
    set(is_bench $<STREQUAL:$<TARGET_PROPERTY:NAME>,lagwarden-bench>)
    target_compile_options(lagwarden_test_support INTERFACE
        $<$<AND:$<CONFIG:Release>,$<NOT:${is_bench}>>:-O0>)
endif()

# Programs and files are found from the test's own place, so no path is compiled in.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(script kafka/broker.sh kafka/PacedClient.java kafka/WireSamples.java
        paging/desktop.sh paging/smalldisk.sh remedies/scale.sh secure/bastion.sh secure/kdc.sh
        secure/keyring.sh secure/pki.sh)
    configure_file(support/${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} COPYONLY)
endforeach()
foreach(folder applications schemas surroundings)
    file(GLOB files CONFIGURE_DEPENDS support/${folder}/*)
    list(FILTER files INCLUDE REGEX "\\.(java|sh|py|proto)$")
    file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder})
    foreach(file IN LISTS files)
        configure_file(${file} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder} COPYONLY)
    endforeach()
endforeach()
foreach(file cmake/CheckLayers.cmake prometheus/lagwarden-rules.yml)
    configure_file(../packaging/${file} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} COPYONLY)
endforeach()

# Only compiled and linted here: fuzz/run.sh links it with libFuzzer.
add_library(lagwarden_fuzz_targets OBJECT fuzz/parsers.cpp)
target_link_libraries(lagwarden_fuzz_targets PRIVATE lagwarden_core)

# Compiled and linted in every build, and linked into every program of the tsan preset.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(lagwarden_handovers STATIC threads/handovers.cpp)
    target_link_libraries(lagwarden_handovers PRIVATE lagwarden_options Qt6::Core)
endif()
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS threads/handovers.cpp)
    file(READ threads/handovers.cpp source)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" wrapped "${source}")
    list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
    target_link_options(lagwarden_core INTERFACE ${wrapped})
    target_link_libraries(lagwarden_core PUBLIC lagwarden_handovers)
    add_test(NAME planted-race COMMAND lagwarden-core-tests PlantedRace)
    set_tests_properties(planted-race PROPERTIES PASS_REGULAR_EXPRESSION
        "SUMMARY: ThreadSanitizer: data race [^\n]* in PlantedRace::")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE STREQUAL Release AND EXISTS ${QT6_INSTALL_PREFIX}/conda-meta)
    add_test(NAME packages/Bundle COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages/check-bundle.sh
        ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${QT6_INSTALL_PREFIX})
endif()

add_executable(lagwarden-workload support/workload.cpp)
target_link_libraries(lagwarden-workload PRIVATE lagwarden_test_support)

add_executable(lagwarden-dying-reset crash/dyingreset.cpp)
target_link_libraries(lagwarden-dying-reset PRIVATE lagwarden_test_support)

add_executable(lagwarden-kafka-tests)
add_folders(lagwarden-kafka-tests kafka)
target_link_libraries(lagwarden-kafka-tests PRIVATE lagwarden_test_support)
add_dependencies(lagwarden-kafka-tests lagwarden lagwarden-cli lagwarden-dying-reset lagwarden-workload)

add_executable(lagwarden-core-tests)
add_folders(lagwarden-core-tests core)
file(GLOB_RECURSE fixtures CONFIGURE_DEPENDS core/fixtures/*)
qt_add_resources(lagwarden-core-tests fixtures PREFIX / BASE core FILES ${fixtures})
qt_add_resources(lagwarden-core-tests translation PREFIX / BASE ../resources/translations
    FILES ../resources/translations/lagwarden_zh_CN.ts)
target_link_libraries(lagwarden-core-tests PRIVATE lagwarden_test_support OpenSSL::Crypto
    protobuf::libprotobuf)
add_dependencies(lagwarden-core-tests lagwarden-cli)

add_executable(lagwarden-ui-tests)
add_folders(lagwarden-ui-tests ui)
target_link_libraries(lagwarden-ui-tests PRIVATE lagwarden_test_support lagwarden_ui Qt6::DBus)
add_dependencies(lagwarden-ui-tests lagwarden lagwarden-cli lagwarden-dying-reset)

add_executable(lagwarden-bench)
add_folders(lagwarden-bench bench)
target_link_libraries(lagwarden-bench PRIVATE lagwarden_test_support lagwarden_ui)

file(GENERATE OUTPUT suites.cmake CONTENT "
set(bin \"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\")
set(sources \"${PROJECT_SOURCE_DIR}\")
set(suffix \"${CMAKE_EXECUTABLE_SUFFIX}\")
include(\"${CMAKE_CURRENT_SOURCE_DIR}/Suites.cmake\")
")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/suites.cmake)
