// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/remedy/session/remedies.h"

namespace lagwarden::cli {

std::vector<Command> allCommands()
{
    std::vector<Command> commands{
        {u"status"_s, Tr::tr("Lag, forecasts and findings of consumer groups"), runStatus, true},
        {u"brokers"_s, Tr::tr("Disks, largest topics and leaders"), runBrokers},
        {u"records"_s, Tr::tr("Read, decode and search a backlog or a topic"), runRecords},
        {u"watch"_s, Tr::tr("Run the alarms and their webhooks, with no display"), runWatch},
        {u"alarms"_s, Tr::tr("List, acknowledge or shelve alarms"), runAlarms, true},
        {u"dismiss"_s, Tr::tr("Stop counting a topic that a group has left, or acknowledge a loss"),
         runDismiss},
        {u"calc"_s, Tr::tr("Recovery and capacity sums, with no cluster"), runCalc}};
    for (const Remedy &remedy : allRemedies()) {
        if (!remedy.description.isEmpty())
            commands.push_back(
                {remedy.code,
                 remedy.description.front().toUpper() + remedy.description.sliced(1).chopped(1),
                 [&remedy](const QStringList &arguments) { return runRemedy(remedy, arguments); },
                 true});
    }
    commands.insert(
        commands.end(),
        {{u"quarantine"_s, Tr::tr("The skipped records that are still owed"), runQuarantine, true},
         {u"repair"_s, Tr::tr("Correct a quarantined record before its replay"), runRepair},
         {u"review"_s, Tr::tr("Check someone's saved plan, and get its code"), runReview, true},
         {u"undo"_s, Tr::tr("Put back what a change wrote"), runUndo, true},
         {u"finish"_s, Tr::tr("Write the rest of a change that was cut short"), runFinish, true},
         {u"audit"_s, Tr::tr("The changes made from this computer, and by the team"), runAudit,
          true},
         {u"record"_s, Tr::tr("Write what is seen to a file that the window replays"), runRecord,
          true},
         {u"report"_s, Tr::tr("The postmortem of a recording or an exported incident"), runReport},
         {u"doctor"_s, Tr::tr("Check a connection step by step"), runDoctor},
         {u"config"_s, Tr::tr("What would be taken from a client.properties or kcat.conf"),
          runConfig},
         {u"drills"_s, Tr::tr("The simulated clusters that --drill can open"), runDrills},
         {u"completion"_s, Tr::tr("Print the script that completes commands in bash, zsh or fish"),
          runCompletion}});
    return commands;
}

} // namespace lagwarden::cli
