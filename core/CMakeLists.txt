# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_core STATIC
    analysis/assessment.cpp
    analysis/assessor.cpp
    analysis/condition.cpp
    analysis/lag.cpp
    analysis/notices.cpp
    analysis/ratemeter.cpp
    analysis/sparkline.cpp
    analysis/wording.cpp
    base/csv.cpp
    base/duration.cpp
    base/format.cpp
    base/home.cpp
    base/settings.cpp
    base/workerthread.cpp
    cluster/snapshot.cpp
    connection/clusterconnection.cpp
    connection/clusteroptions.cpp
    connection/connectionlist.cpp
    connection/target.cpp
    drill/drillreader.cpp
    drill/scenario.cpp
    drill/simulatedcluster.cpp
    kafka/adminclient.cpp
    kafka/brokerlanes.cpp
    kafka/grouppoll.cpp
    kafka/kafkareader.cpp
    kafka/replies.cpp
    kafka/topicpoll.cpp
    monitor/monitor.cpp
    monitor/poller.cpp
    profile/bootstrap.cpp
    profile/profile.cpp
    profile/profilestore.cpp
    store/database.cpp
    store/frame.cpp
    store/framecodec.cpp
    store/grid.cpp
    store/history.cpp
    store/historyfile.cpp
    store/historyworker.cpp
)
qt_add_resources(lagwarden_core drills
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/drills/producer-surge.toml
)
target_compile_definitions(lagwarden_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(lagwarden_core
    PUBLIC lagwarden_options Qt6::Core
    PRIVATE Qt6::Sql Rdkafka::rdkafka tomlplusplus::tomlplusplus
)
