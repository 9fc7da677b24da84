// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "core/base/text.h"

#include <QCommandLineParser>

using namespace lagwarden;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    nameApplication();

    QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.size() > 1 ? arguments.at(1) : QString();
    for (const auto &[name, run] :
         {std::pair(u"status"_s, &cli::runStatus), std::pair(u"calc"_s, &cli::runCalc),
          std::pair(u"drills"_s, &cli::runDrills), std::pair(u"reset"_s, &cli::runReset),
          std::pair(u"review"_s, &cli::runReview), std::pair(u"undo"_s, &cli::runUndo),
          std::pair(u"finish"_s, &cli::runFinish), std::pair(u"audit"_s, &cli::runAudit)}) {
        if (command == name) {
            arguments.removeAt(1);
            return run(arguments);
        }
    }

    const QString commands =
        Tr::tr("Commands, each with its own --help:\n"
               "  status   Lag, forecasts and findings of consumer groups\n"
               "  calc     Recovery and capacity sums, with no cluster\n"
               "  reset    Preview or apply a guarded reset of a group's offsets\n"
               "  review   Check someone's saved plan, and get its code\n"
               "  undo     Put back the offsets from before a change\n"
               "  finish   Write the rest of a change that was cut short\n"
               "  audit    The changes made from this computer\n"
               "  drills   The simulated clusters that --drill can open");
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
