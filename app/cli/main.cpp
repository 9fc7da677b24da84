// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/secretprompt.h"
#include "core/base/text.h"
#include "core/profile/secrets.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

using namespace lagwarden;

namespace {

/// Only a report needs fonts, and it must not need a display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    if (argc < 2 || qstrcmp(argv[1], "report") != 0)
        return std::make_unique<QCoreApplication>(argc, argv);
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char *argv[])
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    setUpProgram();
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
    warnOnStderr();
    prompts().ask = cli::askSecretOnTerminal;

    QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.size() > 1 ? arguments.at(1) : QString();
    for (const auto &[name, run] : {std::pair(u"status"_s, &cli::runStatus),
                                    std::pair(u"calc"_s, &cli::runCalc),
                                    std::pair(u"watch"_s, &cli::runWatch),
                                    std::pair(u"alarms"_s, &cli::runAlarms),
                                    std::pair(u"dismiss"_s, &cli::runDismiss),
                                    std::pair(u"drills"_s, &cli::runDrills),
                                    std::pair(u"reset"_s, &cli::runReset),
                                    std::pair(u"review"_s, &cli::runReview),
                                    std::pair(u"undo"_s, &cli::runUndo),
                                    std::pair(u"finish"_s, &cli::runFinish),
                                    std::pair(u"audit"_s, &cli::runAudit),
                                    std::pair(u"record"_s, &cli::runRecord),
                                    std::pair(u"report"_s, &cli::runReport),
                                    std::pair(u"skip"_s, &cli::runSkip),
                                    std::pair(u"split"_s, &cli::runSplit),
                                    std::pair(u"quarantine"_s, &cli::runQuarantine),
                                    std::pair(u"replay"_s, &cli::runReplay),
                                    std::pair(u"scale"_s, &cli::runScale),
                                    std::pair(u"auto-scale"_s, &cli::runAutoScale),
                                    std::pair(u"add-partitions"_s, &cli::runAddPartitions),
                                    std::pair(u"retention"_s, &cli::runRetention),
                                    std::pair(u"throttle"_s, &cli::runThrottle),
                                    std::pair(u"config"_s, &cli::runConfig),
                                    std::pair(u"doctor"_s, &cli::runDoctor)}) {
        if (command == name) {
            arguments.removeAt(1);
            return run(arguments);
        }
    }

    const QString commands = Tr::tr(
        "Commands, each with its own --help:\n"
        "  status          Lag, forecasts and findings of consumer groups\n"
        "  watch           Run the alarms and their webhooks, with no display\n"
        "  alarms          List, acknowledge or shelve alarms\n"
        "  dismiss         Stop counting a topic that a group has left, or acknowledge a loss\n"
        "  calc            Recovery and capacity sums, with no cluster\n"
        "  skip            Quarantine a poison record, and move past it\n"
        "  quarantine      The skipped records that are still owed\n"
        "  replay          Send quarantined records to a topic\n"
        "  scale           Advice on a group's consumers, and scaling them\n"
        "  auto-scale      Scale out and back in, for a limited time\n"
        "  add-partitions  Grow a topic\n"
        "  retention       Keep a topic's records longer\n"
        "  split           Give the backlog to a second group\n"
        "  throttle        Work out a quota for producers\n"
        "  reset           Preview or apply a guarded reset of a group's offsets\n"
        "  review          Check someone's saved plan, and get its code\n"
        "  undo            Put back what a change wrote\n"
        "  finish          Write the rest of a change that was cut short\n"
        "  audit           The changes made from this computer\n"
        "  record          Write what is seen to a file that the window replays\n"
        "  report          The postmortem of a recording or an exported incident\n"
        "  doctor          Check a connection step by step\n"
        "  config          What would be taken from a client.properties or kcat.conf\n"
        "  drills          The simulated clusters that --drill can open");
    if (!command.isEmpty() && !command.startsWith(u'-'))
        return fail(BadUsage,
                    {Tr::tr("There is no command \"%1\".").arg(command) + u'\n' + commands});
    if (command == u"-h" || command == u"--help" || command == u"--version") {
        QCommandLineParser parser;
        parser.setApplicationDescription(commands);
        return parseArguments(parser, arguments.first(2)).value_or(Done);
    }
    return fail(BadUsage, {Tr::tr("Give a command first.") + u'\n' + commands});
}
