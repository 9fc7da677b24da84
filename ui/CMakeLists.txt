# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_ui STATIC
    alarms/alarmlist.cpp
    alarms/alarmtally.cpp
    alarms/announcer.cpp
    alarms/rulesdialog.cpp
    alarms/webhookdialog.cpp
    audit/auditdialog.cpp
    audit/inforcedialog.cpp
    audit/quarantinedialog.cpp
    audit/quarantinemodel.cpp
    calculator/calculatorpanel.cpp
    calculator/capacitypage.cpp
    calculator/inputfield.cpp
    calculator/measuredform.cpp
    calculator/projectionplot.cpp
    calculator/recoverypage.cpp
    calculator/scalingtable.cpp
    checklist/checklistview.cpp
    checklist/progressbar.cpp
    checklist/stepcard.cpp
    checklist/steprow.cpp
    connect/clusterform.cpp
    connect/connectdialog.cpp
    connect/connectiontest.cpp
    connect/filedrop.cpp
    connect/reportlist.cpp
    connect/secretdialog.cpp
    connect/securityform.cpp
    dashboard/dashboard.cpp
    dashboard/figures.cpp
    dashboard/headline.cpp
    dashboard/subjectlabel.cpp
    dashboard/tablepanel.cpp
    dashboard/verdictbanner.cpp
    groups/groupdelegate.cpp
    groups/grouplist.cpp
    help/helpmenu.cpp
    help/shortcutsdialog.cpp
    incident/deploydialog.cpp
    incident/detailsdialog.cpp
    incident/incidentlist.cpp
    incident/incidentpanel.cpp
    incident/releasecard.cpp
    incident/timelinelist.cpp
    models/lagcolumns.cpp
    models/lagmodel.cpp
    plots/heatbands.cpp
    plots/heatlegend.cpp
    plots/heatmappane.cpp
    plots/heatscale.cpp
    plots/linepane.cpp
    plots/markstrip.cpp
    plots/querylanes.cpp
    plots/readout.cpp
    plots/timelinepanel.cpp
    plots/timelineplot.cpp
    plots/timewindow.cpp
    postmortem/followupform.cpp
    postmortem/postmortemwindow.cpp
    records/recordspanel.cpp
    records/recordview.cpp
    remedy/briefview.cpp
    remedy/remedyreview.cpp
    remedy/remedywizard.cpp
    remedy/suggestions.cpp
    remedy/wishform.cpp
    replay/pastfigures.cpp
    replay/replaywindow.cpp
    replay/scrubber.cpp
    reset/commandbox.cpp
    reset/headings.cpp
    reset/movemodel.cpp
    reset/movetable.cpp
    reset/planreview.cpp
    reset/planside.cpp
    reset/previewpage.cpp
    reset/requestpage.h
    reset/resetwizard.cpp
    reset/scopepage.cpp
    reset/skippage.cpp
    reset/splitpage.cpp
    reset/stoppage.cpp
    reset/targetpage.cpp
    reset/verifypage.cpp
    runbook/runbookdialog.cpp
    shell/alarmmenu.cpp
    shell/changebanners.cpp
    shell/changemenu.cpp
    shell/clusterview.cpp
    shell/drillmenu.cpp
    shell/incidentdock.cpp
    shell/incidentmenu.cpp
    shell/mainwindow.cpp
    shell/settingsdialog.cpp
    shell/statusstrip.cpp
    shell/wallmenu.cpp
    shell/welcomepage.cpp
    theme/banner.cpp
    theme/flatstyle.cpp
    theme/painting.cpp
    theme/tables.cpp
    theme/theme.cpp
    theme/timefield.cpp
    theme/widgets.cpp
    wall/wallink.cpp
    wall/walllayout.cpp
    wall/wallpanels.cpp
    wall/wallplots.cpp
    wall/walltext.cpp
    wall/wallwindow.cpp
    wizard/applypage.cpp
    wizard/approvalform.cpp
    wizard/callout.cpp
    wizard/codepage.cpp
    wizard/commandline.cpp
    wizard/guardlist.cpp
    wizard/steprail.cpp
    wizard/wizardframe.cpp
)
file(GLOB icons ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(lagwarden_ui theme
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss ${icons}
)
target_compile_definitions(lagwarden_ui PRIVATE QT_NO_CAST_FROM_ASCII)
get_target_property(plot_kind QCustomPlotQt6::QCustomPlotQt6 TYPE)
if(plot_kind STREQUAL SHARED_LIBRARY)
    target_compile_definitions(lagwarden_ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
endif()
target_link_libraries(lagwarden_ui
    PUBLIC lagwarden_core Qt6::Widgets
    PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
)
compile_by_folder(lagwarden_ui)
