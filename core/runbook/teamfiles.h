// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"
#include "core/runbook/runbook.h"

#include <memory>

#include <QRegularExpression>

class QFileInfo;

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
        /// The name or pattern of its groups. Empty if a mistake hides even that.
        QString group;
        QString cluster; ///< In folded case. Empty for every cluster, and after a mistake.
        QRegularExpression pattern;
    };

    /// Starts with the built-in checklist and no runbooks.
    TeamFiles();
    static TeamFiles load();

    /// The team's folder holds `checklist.toml` and `runbooks/`, and may be a git checkout.
    static QString folder();
    /// An empty name selects the settings folder.
    static void setFolder(const QString &folder);
    /// Fails if that folder is missing, or as empty as the mount point of a share that is away.
    static Result<> checkFolder();
    /// Refuses while the folder is away, as a new file would make it look as if it were back.
    static Result<> write(const QString &path, const QByteArray &content);
    static QString checklistPath();
    /// Returns a text that changes whenever any of the files does.
    static QString stamp();

    /// Null when the group has none. Its exact name goes before another letter case, and that
    /// before the longest pattern. A file with a mistake comes first if it may be the group's.
    const RunbookFile *fileFor(const QString &cluster, const QString &group) const;
    /// Like fileFor(), but also null when the file has a mistake.
    const Runbook *runbookFor(const QString &cluster, const QString &group) const;
    /// The profile's policy for a change that affects these groups. It needs a reviewer if any
    /// runbook protects one of them, and also if that cannot be told.
    WritePolicy policyFor(const Profile &profile, const QStringList &groups) const;

    /// The team's checklist, with the items of these groups' runbooks added.
    Checklist checklistFor(const QString &cluster, const QStringList &groups) const;
    /// Whether a mistake keeps anything out of that checklist.
    bool isSoundFor(const QString &cluster, const QStringList &groups) const;
    const std::vector<Failure> &problems() const { return m_problems; }

private:
    void loadRunbook(const QFileInfo &file);
    /// Lists the files that match the group, except those that a file for this cluster replaces.
    std::vector<const RunbookFile *> filesFor(const QString &cluster, const QString &group) const;

    Checklist m_checklist;
    bool m_isChecklistSound = true;
    std::vector<RunbookFile> m_runbooks;
    std::multimap<QString, size_t> m_byName; ///< Indexes m_runbooks by case-folded group name.
    std::vector<size_t> m_patterns;          ///< Indexes the runbooks with wildcards.
    std::vector<size_t> m_nameless;          ///< Indexes those whose group is not known.
    std::optional<Failure> m_folderProblem;
    std::vector<Failure> m_problems;
};

using TeamFilesPtr = std::shared_ptr<const TeamFiles>;

/// Reads a checklist, runbook or alarm file, which may have at most 1 MB.
Result<QString> readTeamFile(const QString &path);

} // namespace lagwarden
