// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/team/teamstore.h"

#include <map>

class QFileInfo;

namespace lagwarden {

/// How sharing goes, as of one exchange with the team folder.
struct TeamStatus
{
    bool isOn = false;
    /// Why what is done here does not reach the others. It is kept, and goes out later.
    std::optional<Failure> outage;
    /// The files in the folder that could not be used, or not all of.
    std::vector<Failure> flaws;

    bool isShared() const { return isOn && !outage; }
    /// Puts the outage and the flaws into words for the operator.
    std::vector<Failure> problems() const;
    bool operator==(const TeamStatus &) const = default;
};

/// Copies the others' records and states from the team folder into the store, and this computer's
/// into files that no other computer writes. It takes no lock in the folder. It blocks, and is for
/// use on one thread.
class TeamExchange
{
public:
    static constexpr qint64 maxFileBytes = 50'000'000;
    static constexpr qint64 maxStatusBytes = 4'000'000;
    static constexpr qsizetype maxFiles = 10'000;

    TeamStore &store() { return m_store; }
    TeamStatus run();
    /// Whether the last run() failed to reach the team.
    bool hadOutage() const { return m_hadOutage; }
    /// Withdraws what this program has kept alive, so that the others need not wait for its
    /// silence.
    void signOff();

    /// Where a record's backup goes, within the team folder.
    static QString backupName(const QString &computer, const QString &localPath);

private:
    struct KnownFile
    {
        QString stamp;
        QString flaw;
    };
    using KnownFiles = std::map<QString, KnownFile>;

    Result<> followSetting();
    Result<> readFolder(std::vector<Failure> &flaws);
    Result<> readRecords(const QFileInfo &file, const QString &name, KnownFile &known);
    Result<> readStatus(const QString &computer, std::vector<Failure> &flaws);
    Result<> forget(const KnownFiles &gone);
    Result<> writeRecords();
    Result<> writeStatus();
    QString ownFolder() const;
    bool isOwnFile(const QString &name) const;
    QString fileToAppendTo(qsizetype bytes) const;

    TeamStore m_store;
    std::optional<Instant> m_readAt;
    bool m_hadOutage = false;
};

} // namespace lagwarden
