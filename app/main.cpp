// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/program.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "ui/shell/mainwindow.h"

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

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    nameApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("An incident dashboard for Apache Kafka consumer lag."));
    addClusterOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, QApplication::arguments()))
        return *code;
    const Result<Target> target = chosenTarget(parser, usualTarget());
    if (!target)
        return fail(BadUsage, target.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());

    const int code = runWindow(*target, *groups);
    // A thread stuck in a name look-up or on a dead connection must not keep the program alive.
    if (!WorkerThread::waitForRetired(1500ms))
        std::_Exit(code);
    return code;
}
