// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace lagwarden::testing {

/// Real consumers, each a process of its own, which a script starts and stops. It writes the
/// group's runbook, with that script as its commands, into LAGWARDEN_HOME.
class Deployment
{
    Q_DISABLE_COPY_MOVE(Deployment)

public:
    /// The start command runs `usual` of them.
    Deployment(const QString &bootstrap, const QString &group, const QString &topic,
               double rateEach, int usual);
    ~Deployment();

    void scaleTo(int consumers) const;
    /// Every number that the script has been given.
    QList<int> history() const;

private:
    QTemporaryDir m_folder;
    QStringList m_command;
};

} // namespace lagwarden::testing
