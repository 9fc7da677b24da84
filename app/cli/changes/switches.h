// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/terms.h"
#include "core/remedy/cures/cure.h"

namespace lagwarden::cli {

/// The runbook's commands to stop and start a group's consumers, for --run-commands.
class Switches
{
public:
    static Result<Switches> load(const QString &group, WritePath &path);

    QString lines() const;
    QJsonArray json() const;
    /// Both, before either runs: nothing is stopped that could not be started.
    Guard consentGuard(const Terms &terms) const;
    /// They tell on stderr what they do.
    ChangeReport stop(const Terms &terms, WritePath &path) const
    {
        return run(m_stop, terms, path);
    }
    ChangeReport start(const Terms &terms, WritePath &path) const
    {
        return run(m_start, terms, path);
    }

private:
    static ChangeReport run(const RemedyPlan &plan, const Terms &terms, WritePath &path);

    RemedyPlan m_stop;
    RemedyPlan m_start;
};

} // namespace lagwarden::cli
