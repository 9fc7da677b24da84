// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/secretprompt.h"
#include "app/cli/team.h"
#include "app/interruption.h"
#include "core/base/text.h"
#include "core/profile/secrets.h"
#include "core/tunnel/tunnel.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QScopeGuard>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <windows.h>
#endif

using namespace lagwarden;

namespace {

/// Only a report needs fonts, and it must not need a display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
#ifdef Q_OS_MACOS
    // The keychain answers on the main queue, which only this event loop serves.
    qputenv("QT_EVENT_DISPATCHER_CORE_FOUNDATION", "1");
    const auto forThisThreadOnly =
        qScopeGuard([] { qunsetenv("QT_EVENT_DISPATCHER_CORE_FOUNDATION"); });
#endif
    if (argc < 2 || qstrcmp(argv[1], "report") != 0)
        return std::make_unique<QCoreApplication>(argc, argv);
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitCode runCommand(const cli::Command &command, const QStringList &arguments)
{
    if (command.usesTeamFolder)
        cli::exchangeWithTeam();
    const ExitCode code = command.run(arguments);
    if (command.usesTeamFolder)
        cli::exchangeWithTeam();
    return code;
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
    // If the login fails, the first poll says why.
    prompts().logIn = [](const QString &bastion) {
        std::ignore = tunnel::logIn(bastion, Interruption::hasCome);
    };

    const QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.size() > 1 ? arguments.at(1) : QString();
    QString commands = Tr::tr("Commands, each with its own --help:");
    for (const cli::Command &one : cli::allCommands()) {
        if (one.name == command)
            return runCommand(one, arguments.first(1) + arguments.mid(2));
        commands += u"\n  "_s + one.name.leftJustified(19) + one.summary;
    }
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
