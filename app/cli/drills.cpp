// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/workspace/target.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {

ExitCode runDrills(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("drills: the simulated clusters that --drill can open."));
    addJsonOption(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;

    QJsonArray list;
    std::vector<QStringList> rows{{Tr::tr("DRILL"), Tr::tr("WHAT HAPPENS")}};
    for (const DrillInfo &drill : availableDrills()) {
        list.append(QJsonObject{{u"name"_s, drill.name}, {u"summary"_s, drill.summary}});
        rows.push_back({drill.name, drill.summary});
    }
    if (wantsJson(parser))
        print(QJsonObject{{u"drills"_s, list}});
    else
        print(layOut(rows, u"ll"));
    return Done;
}

} // namespace lagwarden::cli
