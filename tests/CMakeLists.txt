# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Qt6 REQUIRED COMPONENTS Network Test)

add_library(lagwarden_test_support STATIC
    support/assessing.cpp
    support/cli.cpp
    support/kafkaadmin.cpp
    support/kafkacluster.cpp
    support/kafkahandle.cpp
    support/pacedconsumer.cpp
    support/pacedproducer.cpp
    support/suites.cpp
)
target_link_libraries(lagwarden_test_support PUBLIC
    lagwarden_core Qt6::Network Qt6::Test Rdkafka::rdkafka)

# Programs and files are found from the test's own place, so no path is compiled in.
configure_file(support/kafka/broker.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/broker.sh COPYONLY)

add_executable(lagwarden-workload support/workload.cpp)
target_link_libraries(lagwarden-workload PRIVATE lagwarden_test_support)

add_executable(lagwarden-kafka-tests
    kafka/main.cpp
    kafka/tst_apacheparity.cpp
    kafka/tst_contract.cpp
    kafka/tst_faults.cpp
    kafka/tst_grouptypes.cpp
    kafka/tst_pacedrates.cpp
    kafka/tst_soak.cpp
    kafka/tst_watching.cpp
)
target_link_libraries(lagwarden-kafka-tests PRIVATE lagwarden_test_support)
add_dependencies(lagwarden-kafka-tests lagwarden-cli)
