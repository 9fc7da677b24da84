# SPDX-License-Identifier: GPL-3.0-or-later
add_library(lagwarden_ui STATIC
    audit/auditdialog.cpp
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
    connect/connectdialog.cpp
    dashboard/dashboard.cpp
    dashboard/figures.cpp
    dashboard/headline.cpp
    dashboard/subjectlabel.cpp
    dashboard/tablepanel.cpp
    dashboard/verdictbanner.cpp
    groups/groupdelegate.cpp
    groups/grouplist.cpp
    incident/deploydialog.cpp
    incident/detailsdialog.cpp
    incident/incidentlist.cpp
    incident/incidentpanel.cpp
    incident/releasecard.cpp
    incident/timelinelist.cpp
    models/lagcolumns.cpp
    models/lagmodel.cpp
    plots/heatlegend.cpp
    plots/heatmappane.cpp
    plots/heatscale.cpp
    plots/linepane.cpp
    plots/markstrip.cpp
    plots/readout.cpp
    plots/timelinepanel.cpp
    plots/timelineplot.cpp
    plots/timewindow.cpp
    postmortem/followupform.cpp
    postmortem/postmortemwindow.cpp
    records/recordspanel.cpp
    records/recordview.cpp
    replay/pastfigures.cpp
    replay/replaywindow.cpp
    replay/scrubber.cpp
    reset/headings.cpp
    reset/movemodel.cpp
    reset/movetable.cpp
    reset/planreview.cpp
    reset/planside.cpp
    reset/previewpage.cpp
    reset/resetwizard.cpp
    reset/scopepage.cpp
    reset/stoppage.cpp
    reset/targetpage.cpp
    reset/verifypage.cpp
    runbook/runbookdialog.cpp
    shell/changemenu.cpp
    shell/clusterview.cpp
    shell/drillmenu.cpp
    shell/incidentdock.cpp
    shell/incidentmenu.cpp
    shell/mainwindow.cpp
    shell/settingsdialog.cpp
    shell/statusstrip.cpp
    theme/banner.cpp
    theme/flatstyle.cpp
    theme/painting.cpp
    theme/theme.cpp
    theme/timefield.cpp
    theme/widgets.cpp
    wizard/applypage.cpp
    wizard/approvalform.cpp
    wizard/guardlist.cpp
    wizard/steprail.cpp
    wizard/wizardframe.cpp
)
qt_add_resources(lagwarden_ui theme
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss
)
target_compile_definitions(lagwarden_ui PRIVATE QT_NO_CAST_FROM_ASCII QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(lagwarden_ui
    PUBLIC lagwarden_core Qt6::Widgets
    PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
)
compile_by_folder(lagwarden_ui)
