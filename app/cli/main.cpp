// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/secretprompt.h"
#include "app/cli/team.h"
#include "core/base/text.h"
#include "core/profile/secrets.h"
#include "core/remedy/session/remedies.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <QScopeGuard>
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

    const QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.size() > 1 ? arguments.at(1) : QString();
    const std::map<QString, ExitCode (*)(const QStringList &)> others{
        {u"status"_s, cli::runStatus},         {u"calc"_s, cli::runCalc},
        {u"watch"_s, cli::runWatch},           {u"alarms"_s, cli::runAlarms},
        {u"dismiss"_s, cli::runDismiss},       {u"drills"_s, cli::runDrills},
        {u"review"_s, cli::runReview},         {u"undo"_s, cli::runUndo},
        {u"finish"_s, cli::runFinish},         {u"audit"_s, cli::runAudit},
        {u"record"_s, cli::runRecord},         {u"report"_s, cli::runReport},
        {u"quarantine"_s, cli::runQuarantine}, {u"config"_s, cli::runConfig},
        {u"doctor"_s, cli::runDoctor},         {u"records"_s, cli::runRecords},
        {u"repair"_s, cli::runRepair},         {u"brokers"_s, cli::runBrokers}};
    const QStringList own = arguments.first(1) + arguments.mid(2);
    // These read the audit log or the alarms, and some add to them.
    const QStringList ofTeam =
        u"status record alarms audit review undo finish quarantine"_s.split(u' ');
    const bool exchanges = ofTeam.contains(command) || findRemedy(command);
    if (exchanges)
        cli::exchangeWithTeam();
    const auto exchangeAgain = qScopeGuard([exchanges] {
        if (exchanges)
            cli::exchangeWithTeam();
    });
    if (others.contains(command))
        return others.at(command)(own);
    QString remedyLines;
    for (const Remedy &remedy : allRemedies()) {
        if (remedy.description.isEmpty())
            continue;
        if (remedy.code == command)
            return cli::runRemedy(remedy, own);
        remedyLines += u"  "_s + remedy.code.leftJustified(19)
                       + remedy.description.front().toUpper()
                       + remedy.description.sliced(1).chopped(1) + u'\n';
    }

    const QString commands =
        Tr::tr("Commands, each with its own --help:\n"
               "  status             Lag, forecasts and findings of consumer groups\n"
               "  brokers            Disks, largest topics and leaders\n"
               "  records            Read, decode and search a backlog or a topic\n"
               "  watch              Run the alarms and their webhooks, with no display\n"
               "  alarms             List, acknowledge or shelve alarms\n"
               "  dismiss            Stop counting a topic that a group has left, or acknowledge a "
               "loss\n"
               "  calc               Recovery and capacity sums, with no cluster\n"
               "%1"
               "  quarantine         The skipped records that are still owed\n"
               "  repair             Correct a quarantined record before its replay\n"
               "  review             Check someone's saved plan, and get its code\n"
               "  undo               Put back what a change wrote\n"
               "  finish             Write the rest of a change that was cut short\n"
               "  audit              The changes made from this computer, and by the team\n"
               "  record             Write what is seen to a file that the window replays\n"
               "  report             The postmortem of a recording or an exported incident\n"
               "  doctor             Check a connection step by step\n"
               "  config             What would be taken from a client.properties or kcat.conf\n"
               "  drills             The simulated clusters that --drill can open")
            .arg(remedyLines);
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
