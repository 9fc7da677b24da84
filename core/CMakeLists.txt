# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_core STATIC
    access/access.cpp
    access/awsiam.cpp
    access/clientproperties.cpp
    access/clientsyntax.cpp
    access/kerberos.cpp
    access/keystore.cpp
    alarms/alarm.cpp
    alarms/alarmboard.cpp
    alarms/alarmdesk.cpp
    alarms/alarmfile.cpp
    alarms/alarmmessage.cpp
    alarms/alarmrules.cpp
    alarms/alarmworker.cpp
    alarms/floodgate.cpp
    alarms/gauges.cpp
    alarms/roster.cpp
    alarms/rulesfile.cpp
    alarms/webhook.cpp
    alarms/webhookfile.cpp
    alarms/webhooksender.cpp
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
    base/datetime.cpp
    base/duration.cpp
    base/format.cpp
    base/home.cpp
    base/http.cpp
    base/language.cpp
    base/logfile.cpp
    base/priority.cpp
    base/settings.cpp
    base/workerthread.cpp
    calc/planner.cpp
    calc/projection.cpp
    calc/sums.cpp
    calc/workload.cpp
    cluster/snapshot.cpp
    cluster/watchlist.cpp
    connection/alarmfeed.cpp
    connection/changesession.cpp
    connection/clusterconnection.cpp
    connection/clusteroptions.cpp
    connection/connectionlist.cpp
    connection/connectionlog.cpp
    connection/consumerswitch.cpp
    connection/doctor.cpp
    connection/incidentfeed.cpp
    connection/incidentroom.cpp
    connection/reach.cpp
    connection/remedysession.cpp
    connection/resetsession.cpp
    connection/rightscheck.cpp
    connection/scalingdesk.cpp
    connection/target.cpp
    connection/walldirector.cpp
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
    drill/drillwriter.cpp
    drill/scenario.cpp
    drill/simulatedcluster.cpp
    drill/simulatedgroup.cpp
    drill/simulatedlog.cpp
    drill/stage.cpp
    forecast/drain.cpp
    forecast/loss.cpp
    incident/changes.cpp
    incident/evidence.cpp
    incident/incident.cpp
    incident/incidentdesk.cpp
    incident/incidentfile.cpp
    incident/incidentshelf.cpp
    incident/recorder.cpp
    incident/releasecheck.cpp
    incident/replay.cpp
    incident/statusupdate.cpp
    incident/steering.cpp
    incident/timeline.cpp
    kafka/adminclient.cpp
    kafka/brokerlanes.cpp
    kafka/clienthandle.cpp
    kafka/grouppoll.cpp
    kafka/kafkainspector.cpp
    kafka/kafkareader.cpp
    kafka/kafkawriter.cpp
    kafka/loginrests.cpp
    kafka/nocontact.cpp
    kafka/recordclient.cpp
    kafka/recordproducer.cpp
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
    profile/accesstables.cpp
    profile/bootstrap.cpp
    profile/clientimport.cpp
    profile/profile.cpp
    profile/profilestore.cpp
    profile/secrets.cpp
    profile/tomlvalues.cpp
    prometheus/exporters.cpp
    prometheus/importedpast.cpp
    prometheus/prometheusclient.cpp
    prometheus/prometheuslink.cpp
    prometheus/queryreading.cpp
    records/keysample.cpp
    records/partitioners.cpp
    records/recordbrowser.cpp
    records/recordtext.cpp
    remedy/apachecommand.cpp
    remedy/approval.cpp
    remedy/auditlog.cpp
    remedy/auditviews.cpp
    remedy/cautions.cpp
    remedy/cures/addpartitions.cpp
    remedy/cures/cure.cpp
    remedy/cures/inforce.cpp
    remedy/cures/remedyplan.cpp
    remedy/cures/retention.cpp
    remedy/cures/retentioncosts.cpp
    remedy/cures/throttle.cpp
    remedy/cures/topiccure.cpp
    remedy/cures/topicstate.cpp
    remedy/cures/wishes.cpp
    remedy/groupwatch.cpp
    remedy/lanes.cpp
    remedy/offsetfile.cpp
    remedy/offsetreset.cpp
    remedy/planfile.cpp
    remedy/quarantine/quarantine.cpp
    remedy/quarantine/quarantineviews.cpp
    remedy/quarantine/recordcopy.cpp
    remedy/quarantine/replay.cpp
    remedy/quarantine/replayer.cpp
    remedy/quarantine/skipcopy.cpp
    remedy/quarantine/skipplan.cpp
    remedy/readback.cpp
    remedy/recovery.cpp
    remedy/remedies.cpp
    remedy/resetplan.cpp
    remedy/resetplanner.cpp
    remedy/resetrequest.cpp
    remedy/resetwording.cpp
    remedy/resumewatch.cpp
    remedy/scaling/advice.cpp
    remedy/scaling/autoscalecure.cpp
    remedy/scaling/autoscaler.cpp
    remedy/scaling/commandcure.cpp
    remedy/scaling/groupstate.cpp
    remedy/scaling/scalecure.cpp
    remedy/scaling/scalewatch.cpp
    remedy/writepath.cpp
    report/account.cpp
    report/document.cpp
    report/graphs.cpp
    report/judgement.cpp
    report/pdf.cpp
    report/postmortem.cpp
    report/scales.cpp
    runbook/checklist.cpp
    runbook/checklistfile.cpp
    runbook/consumercommand.cpp
    runbook/itemtables.cpp
    runbook/runbook.cpp
    runbook/runbookedit.cpp
    runbook/teamfiles.cpp
    store/database.cpp
    store/event.cpp
    store/frame.cpp
    store/framecodec.cpp
    store/grid.cpp
    store/history.cpp
    store/historyfile.cpp
    store/historylimits.cpp
    store/historyworker.cpp
    store/positions.cpp
    store/sample.cpp
    store/sampler.cpp
    store/seriestables.cpp
    store/tiers.cpp
)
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
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/lagwarden_zh_CN.ts)
add_custom_command(OUTPUT lagwarden_zh_CN.qm DEPENDS ${chinese}
    COMMAND ${LRELEASE} -silent ${chinese} -qm lagwarden_zh_CN.qm)
qt_add_resources(lagwarden_core translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/lagwarden_zh_CN.qm
)
target_compile_definitions(lagwarden_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(lagwarden_core
    PUBLIC lagwarden_options Qt6::Core Qt6::Gui Qt6::Network Qt6::Sql
    PRIVATE OpenSSL::Crypto Rdkafka::rdkafka tomlplusplus::tomlplusplus
)
if(WIN32)
    # Apart from any unit, whose other files would get the macros of windows.h.
    target_sources(lagwarden_core PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/access/keychainwindows.cpp)
else()
    target_sources(lagwarden_core PRIVATE access/keychain.cpp)
    target_link_libraries(lagwarden_core PRIVATE qt6keychain)
endif()
compile_by_folder(lagwarden_core)
