// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/program.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "ui/replay/replaywindow.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace lagwarden;

namespace {

int runWindow(Target target, const QStringList &groups)
{
    target.profile.groups << groups;
    ConnectionList connections;
    connections.open(target); // First, so that the cluster is read while the window is built.
    MainWindow window(connections);
    if (!groups.isEmpty())
        window.chooseGroup(groups.front());
    window.show();
    return QApplication::exec();
}

int runReplay(const QString &path, const QStringList &groups)
{
    if (const auto file = IncidentFile::open(path, Database::Access::ReadOnly); !file)
        return fail(BadUsage, file.failure());
    applySavedTheme();
    IncidentDesk desk;
    ReplayWindow window(desk, path, groups.value(0));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    nameApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("An incident dashboard for Apache Kafka consumer lag."));
    addClusterOptions(parser);
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A recording or incident to replay."),
                                 u"[FILE]"_s);
    if (const std::optional<ExitCode> code = parseArguments(parser, QApplication::arguments(), 1))
        return *code;
    const QString recording = parser.positionalArguments().value(0);
    if (!recording.isEmpty() && namesCluster(parser))
        return fail(BadUsage, {Tr::tr("Give a cluster or a recording, not both.")});
    const Result<Target> target = chosenTarget(parser, usualTarget());
    if (!target)
        return fail(BadUsage, target.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());

    const int code =
        recording.isEmpty() ? runWindow(*target, *groups) : runReplay(recording, *groups);
    // A thread stuck in a name look-up or on a dead connection must not keep the program alive.
    if (!WorkerThread::waitForRetired(1500ms))
        std::_Exit(code);
    return code;
}
