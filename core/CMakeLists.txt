# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_core STATIC
    analysis/ages.cpp
    analysis/assessment.cpp
    analysis/assessor.cpp
    analysis/condition.cpp
    analysis/finding.cpp
    analysis/groupmeter.cpp
    analysis/lag.cpp
    analysis/notices.cpp
    analysis/ratemeter.cpp
    analysis/sparkline.cpp
    analysis/wording.cpp
    base/count.cpp
    base/csv.cpp
    base/duration.cpp
    base/format.cpp
    base/home.cpp
    base/settings.cpp
    base/workerthread.cpp
    calc/planner.cpp
    calc/projection.cpp
    calc/sums.cpp
    calc/workload.cpp
    cluster/snapshot.cpp
    connection/clusterconnection.cpp
    connection/clusteroptions.cpp
    connection/connectionlist.cpp
    connection/target.cpp
    diagnosis/churn.cpp
    diagnosis/diagnostician.cpp
    diagnosis/lossrules.cpp
    diagnosis/rules.cpp
    diagnosis/situation.cpp
    diagnosis/skipwatch.cpp
    diagnosis/speedrules.cpp
    diagnosis/stoprules.cpp
    diagnosis/verdicthold.cpp
    drill/drillinspector.cpp
    drill/drillreader.cpp
    drill/scenario.cpp
    drill/simulatedcluster.cpp
    drill/simulatedgroup.cpp
    drill/simulatedlog.cpp
    forecast/drain.cpp
    forecast/loss.cpp
    kafka/adminclient.cpp
    kafka/brokerlanes.cpp
    kafka/clienthandle.cpp
    kafka/grouppoll.cpp
    kafka/kafkainspector.cpp
    kafka/kafkareader.cpp
    kafka/recordclient.cpp
    kafka/replies.cpp
    kafka/topicpoll.cpp
    logs/baseline.cpp
    logs/logbook.cpp
    logs/partitionbook.cpp
    logs/timeline.cpp
    logs/timesearch.cpp
    monitor/monitor.cpp
    monitor/poller.cpp
    monitor/probejobs.cpp
    monitor/prober.cpp
    profile/bootstrap.cpp
    profile/profile.cpp
    profile/profilestore.cpp
    records/keysample.cpp
    records/recordbrowser.cpp
    records/recordtext.cpp
    store/database.cpp
    store/frame.cpp
    store/framecodec.cpp
    store/grid.cpp
    store/history.cpp
    store/historyfile.cpp
    store/historyworker.cpp
)
file(GLOB_RECURSE drills CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/drills/*.toml)
qt_add_resources(lagwarden_core drills
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${drills}
)
target_compile_definitions(lagwarden_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(lagwarden_core
    PUBLIC lagwarden_options Qt6::Core
    PRIVATE Qt6::Sql Rdkafka::rdkafka tomlplusplus::tomlplusplus
)
