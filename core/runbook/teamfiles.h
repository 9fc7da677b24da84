// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"
#include "core/runbook/runbook.h"

#include <memory>

namespace lagwarden {

/// A team's checklist and runbooks, as they were on disk at one moment.
class TeamFiles
{
public:
    struct RunbookFile
    {
        QString path;
        QString text;
        Result<Runbook> runbook;
    };

    /// With the built-in checklist, and no runbooks.
    TeamFiles();
    /// Reads folder().
    static TeamFiles load();

    /// It holds `checklist.toml` and `runbooks/`, and may be a git checkout.
    static QString folder();
    /// Empty for the settings folder.
    static void setFolder(const QString &folder);
    static QString checklistPath();
    /// Changes when any of the files does.
    static QString stamp();

    /// Null when the group has none. A file with a mistake counts if it names the group anywhere.
    const RunbookFile *fileFor(const QString &cluster, const QString &group) const;
    /// Null too when the file has a mistake.
    const Runbook *runbookFor(const QString &cluster, const QString &group) const;
    /// The profile's, made stricter where the runbook protects the group, or cannot be read.
    WritePolicy policyFor(const Profile &profile, const QString &group) const;

    /// With the items of the groups' runbooks.
    Checklist checklistFor(const QString &cluster, const QStringList &groups) const;
    /// Whether a mistake keeps anything out of that checklist.
    bool isSoundFor(const QString &cluster, const QStringList &groups) const;
    const std::vector<Failure> &problems() const { return m_problems; }

private:
    void loadRunbook(const QString &path);

    Checklist m_checklist;
    bool m_isChecklistSound = true;
    std::vector<RunbookFile> m_runbooks;
    std::map<std::pair<QString, QString>, size_t> m_places; ///< By group and folded cluster name.
    std::vector<Failure> m_problems;
};

using TeamFilesPtr = std::shared_ptr<const TeamFiles>;

/// A checklist, runbook or alarm file of at most 1 MB.
Result<QString> readTeamFile(const QString &path);

} // namespace lagwarden
