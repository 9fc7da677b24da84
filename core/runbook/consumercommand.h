// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// One of a runbook's commands: a program and its arguments, which no shell ever reads.
struct ConsumerCommand
{
    QStringList words;
    QString folder;  ///< The command runs here, in the runbook's folder.
    QString consent; ///< A hash of the words, and of the team's files that they name.

    /// Reads the team's files. `which` is a member such as `&Runbook::stopCommand`.
    static Result<ConsumerCommand> load(QStringList Runbook::*which, const QString &cluster,
                                        const QString &group);
};

/// Replaces `{consumers}` and `{replicas}` in the arguments.
QStringList withCounts(QStringList words, int consumers, int replicas);

/// A runbook may come from anyone, so each user allows each command once, and again when it
/// changes.
bool hasConsent(const QString &consent);
void giveConsent(const QString &consent);
/// The code that a user types on the command line to give that consent.
QString consentCode(const QString &consent);

struct CommandRun
{
    enum End { Succeeded, NotStarted, Failed };
    End end = NotStarted;
    QString cause;
    QString output; ///< The end of the output. It may hold secrets, so it is never stored.
};

constexpr Millis longestCommand = 2min;

/// Runs a command with no input, and blocks. After `patience` it is killed, with its children.
CommandRun runCommand(const QStringList &words, const QString &folder,
                      Millis patience = longestCommand);

} // namespace lagwarden
