# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(lagwarden_test_support STATIC
    support/assessing.cpp
    support/cli.cpp
    support/hookserver.cpp
    support/javaclient.cpp
    support/kafkaadmin.cpp
    support/kafkacluster.cpp
    support/kafkahandle.cpp
    support/pacedconsumer.cpp
    support/pacedproducer.cpp
    support/prometheusserver.cpp
    support/recordwriter.cpp
    support/remedies/deployment.cpp
    support/remedies/rawrecords.cpp
    support/resetbench.cpp
    support/secure/brokerproxy.cpp
    support/secure/loopbackservers.cpp
    support/secure/pki.cpp
    support/secure/securekafka.cpp
    support/storage.cpp
    support/suites.cpp
)
target_link_libraries(lagwarden_test_support PUBLIC
    lagwarden_core Qt6::Network Qt6::Test Rdkafka::rdkafka)
# GCC takes the files of a unit for headers, where private types would be a mistake.
target_compile_options(lagwarden_test_support INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Tests are slow to optimise, and spend their time in the product or waiting.
if(NOT MSVC)
    target_compile_options(lagwarden_test_support PUBLIC $<$<CONFIG:Release>:-O1>)
endif()

# Programs and files are found from the test's own place, so no path is compiled in.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(script kafka/broker.sh kafka/PacedClient.java kafka/WireSamples.java remedies/scale.sh secure/kdc.sh secure/keyring.sh secure/pki.sh)
    configure_file(support/${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} COPYONLY)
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
        "SUMMARY: ThreadSanitizer: data race [^\n]*tst_plantedrace")
endif()

add_executable(lagwarden-workload support/workload.cpp)
target_link_libraries(lagwarden-workload PRIVATE lagwarden_test_support)

add_executable(lagwarden-dying-reset crash/dyingreset.cpp)
target_link_libraries(lagwarden-dying-reset PRIVATE lagwarden_test_support)

add_executable(lagwarden-kafka-tests
    kafka/groups/tst_expiry.cpp
    kafka/groups/tst_newkinds.cpp
    kafka/groups/tst_oddcommits.cpp
    kafka/groups/tst_unread.cpp
    kafka/groups/tst_wire.cpp
    kafka/main.cpp
    kafka/remedies/tst_autoscaling.cpp
    kafka/remedies/tst_lanes.cpp
    kafka/remedies/tst_skipping.cpp
    kafka/remedies/tst_topicremedies.cpp
    kafka/scale/chaos.cpp
    kafka/scale/tst_limits.cpp
    kafka/scale/tst_soak.cpp
    kafka/secure/tst_doctor.cpp
    kafka/secure/tst_kerberos.cpp
    kafka/secure/tst_logins.cpp
    kafka/secure/tst_narrowrights.cpp
    kafka/tst_ages.cpp
    kafka/tst_apacheparity.cpp
    kafka/tst_clocks.cpp
    kafka/tst_contract.cpp
    kafka/tst_faults.cpp
    kafka/tst_grouptypes.cpp
    kafka/tst_pacedrates.cpp
    kafka/tst_resetguards.cpp
    kafka/tst_resetoutcomes.cpp
    kafka/tst_resetparity.cpp
    kafka/tst_stagedfaults.cpp
    kafka/tst_watching.cpp
)
target_link_libraries(lagwarden-kafka-tests PRIVATE lagwarden_test_support)
add_dependencies(lagwarden-kafka-tests lagwarden-cli lagwarden-dying-reset lagwarden-workload)

add_executable(lagwarden-core-tests
    core/access/tst_awsiam.cpp
    core/access/tst_clientfiles.cpp
    core/access/tst_secrets.cpp
    core/access/tst_stores.cpp
    core/alarms/tst_alarmcli.cpp
    core/alarms/tst_alarmfiles.cpp
    core/alarms/tst_alarming.cpp
    core/alarms/tst_webhooks.cpp
    core/groups/tst_notes.cpp
    core/groups/tst_waiting.cpp
    core/language/tst_language.cpp
    core/main.cpp
    core/prometheus/tst_importing.cpp
    core/remedies/tst_commands.cpp
    core/remedies/tst_quarantine.cpp
    core/remedies/tst_remedycli.cpp
    core/remedies/tst_scaling.cpp
    core/trial.cpp
    core/tst_calculator.cpp
    core/tst_cli.cpp
    core/tst_diagnosis.cpp
    core/tst_forecasts.cpp
    core/tst_history.cpp
    core/tst_historylimits.cpp
    core/tst_incidentfiles.cpp
    core/tst_lag.cpp
    core/tst_monitor.cpp
    core/tst_offsetfile.cpp
    core/tst_plantedrace.cpp
    core/tst_profiles.cpp
    core/tst_rates.cpp
    core/tst_recordtext.cpp
    core/tst_reports.cpp
    core/tst_resetcli.cpp
    core/tst_resetplans.cpp
    core/tst_runbooks.cpp
    core/tst_steering.cpp
    core/tst_text.cpp
    core/tst_trials.cpp
    core/tst_writepath.cpp
)
file(GLOB fixtures CONFIGURE_DEPENDS core/fixtures/*)
qt_add_resources(lagwarden-core-tests fixtures PREFIX / BASE core FILES ${fixtures})
qt_add_resources(lagwarden-core-tests translation PREFIX / BASE ../resources/translations
    FILES ../resources/translations/lagwarden_zh_CN.ts)
target_link_libraries(lagwarden-core-tests PRIVATE lagwarden_test_support OpenSSL::Crypto)
add_dependencies(lagwarden-core-tests lagwarden-cli)

add_executable(lagwarden-ui-tests
    ui/desk.cpp
    ui/main.cpp
    ui/remedies/tst_remedywizards.cpp
    ui/secure/tst_loggingin.cpp
    ui/silences/tst_contradictions.cpp
    ui/tour/tour.cpp
    ui/tour/tst_firstrun.cpp
    ui/tour/tst_screens.cpp
    ui/tst_calculating.cpp
    ui/tst_connecting.cpp
    ui/tst_dashboard.cpp
    ui/tst_incident.cpp
    ui/tst_incidentonkafka.cpp
    ui/tst_lagmodel.cpp
    ui/tst_plots.cpp
    ui/tst_resetonkafka.cpp
    ui/tst_resetting.cpp
    ui/tst_verdicts.cpp
    ui/warroom/tst_alarmsonkafka.cpp
    ui/warroom/tst_alarmwindows.cpp
    ui/warroom/tst_wall.cpp
)
target_link_libraries(lagwarden-ui-tests PRIVATE lagwarden_test_support lagwarden_ui)
add_dependencies(lagwarden-ui-tests lagwarden lagwarden-cli lagwarden-dying-reset)

add_executable(lagwarden-bench
    bench/cluster.cpp
    bench/crowd.cpp
    bench/drill.cpp
    bench/faults.cpp
    bench/figures.cpp
    bench/heatmap.cpp
    bench/history.cpp
    bench/main.cpp
    bench/startup.cpp
    bench/wall.cpp
)
target_link_libraries(lagwarden-bench PRIVATE lagwarden_test_support lagwarden_ui)

compile_by_folder(lagwarden_test_support lagwarden-bench
    lagwarden-core-tests lagwarden-kafka-tests lagwarden-ui-tests)

add_test(NAME core COMMAND lagwarden-core-tests)
add_test(NAME ui COMMAND lagwarden-ui-tests)
add_test(NAME kafka COMMAND lagwarden-kafka-tests)
# These mostly wait, so they run beside the rest, each with a broker of its own.
set(waiting_suites Expiry NewKinds OddCommits Unread)
foreach(suite IN LISTS waiting_suites)
    add_test(NAME kafka-${suite} COMMAND lagwarden-kafka-tests ${suite})
endforeach()
list(TRANSFORM waiting_suites PREPEND kafka-)
add_test(NAME soak COMMAND lagwarden-kafka-tests Soak)
add_test(NAME trials COMMAND lagwarden-core-tests Trials)
add_test(NAME clocks COMMAND lagwarden-kafka-tests Clocks)
add_test(NAME staged-faults COMMAND lagwarden-kafka-tests StagedFaults)
add_test(NAME auto-scaling COMMAND lagwarden-kafka-tests AutoScaling)
add_test(NAME kerberos COMMAND lagwarden-kafka-tests Kerberos)
add_test(NAME keychain COMMAND bash ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/keyring.sh
    $<TARGET_FILE:lagwarden-core-tests> Keychain)
set_tests_properties(core ui kafka soak trials clocks staged-faults auto-scaling kerberos keychain
    ${waiting_suites} PROPERTIES
    TIMEOUT 1800
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1500000;LC_ALL=C.UTF-8")
add_test(NAME screens COMMAND lagwarden-ui-tests Screens faultsAreFound inEnglish)
add_test(NAME screens-chinese COMMAND lagwarden-ui-tests Screens inChinese
    theChineseCalculatorReadsItsOwnDurationsAndCopiesEveryLine)
set_tests_properties(screens screens-chinese PROPERTIES TIMEOUT 900 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/ui/tour/small-display.json;LC_ALL=C.UTF-8")
set_tests_properties(kafka PROPERTIES COST 1) # The longest starts first.
# `./dev test --long` runs these under the sanitizers, and the ones that measure without them.
set_tests_properties(soak PROPERTIES LABELS long TIMEOUT 3600
    ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=3300000;LC_ALL=C.UTF-8")
set_tests_properties(trials clocks staged-faults auto-scaling PROPERTIES LABELS measuring)
set_tests_properties(kerberos keychain PROPERTIES LABELS "long;services")
