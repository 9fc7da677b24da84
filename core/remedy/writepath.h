// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"
#include "core/remedy/approval.h"
#include "core/remedy/auditlog.h"
#include "core/remedy/quarantine/quarantine.h"

class QLockFile;

namespace lagwarden {

class WritePath;

/// What a change has at hand once its guards have passed.
struct WriteJob
{
    const WritePermit &permit;
    ClusterWriter &writer;
    WritePath &path;
    const AuditEntry &entry;
    const std::stop_token &stop;
};

/// What each kind of change gives the write path.
class Change
{
    Q_DISABLE_COPY_MOVE(Change)

public:
    Change() = default;
    virtual ~Change() = default;

    /// Reads the cluster afresh. The calls below come after it, and speak of what it found.
    virtual Guards check(WritePath &path, const std::stop_token &stop) = 0;
    virtual Proposal proposal() const = 0;
    /// A file from which a person could put things back without Lagwarden.
    virtual QByteArray backup() const = 0;
    virtual QString backupSuffix() const = 0;
    /// Writes, and reads back.
    virtual AuditEvent write(const WriteJob &job) = 0;
};

struct ChangeReport
{
    Guards guards;
    AuditEntry entry;                ///< Has an id and an event, unless a guard refused.
    std::optional<Failure> unlogged; ///< The write was made, but its outcome is not in the log.

    Outcome outcome() const { return entry.id.isEmpty() ? Outcome::Refused : entry.outcome(); }
};

/// The only way to change a cluster: guards, backup, audit entry, write, read back, outcome.
/// It blocks, and is for use on one thread.
class WritePath
{
public:
    /// `drill` is empty for a real cluster.
    WritePath(const ClusterReader &reader, Profile profile, QString drill);

    const Profile &profile() const { return m_profile; }
    ClusterInspector &inspector() { return *m_inspector; }
    const QString &drill() const { return m_drill; }
    AuditLog &audit() { return m_audit; }
    Quarantine &quarantine() { return m_quarantine; }
    /// The audit log's entries on this cluster, and the records that its skips have kept.
    Result<std::vector<AuditEntry>> changesOn(const QString &clusterId);
    Result<QuarantineList> quarantined(const QString &clusterId);
    /// The profile's, made stricter by the runbooks of the groups that the change bears on.
    WritePolicy policyFor(const Proposal &proposal) const;
    void rehearseConsumers(const QString &group, bool running);

    /// What this computer must be able to do, so that it is known before consumers are stopped.
    Guard storageGuard();
    Guard firstUseGuard(const Proposal &proposal);
    ChangeReport apply(Change &change, const Approval &approval, const std::stop_token &stop = {});

    /// Held from the last check until the outcome is logged. Null while another process holds it.
    static std::unique_ptr<QLockFile> lock(const QString &clusterId, const QString &subject);
    static QString backupDirectory();

private:
    AuditEntry entryFor(const Proposal &proposal, const Approval &approval) const;

    Profile m_profile;
    QString m_drill;
    std::unique_ptr<ClusterInspector> m_inspector;
    std::unique_ptr<ClusterWriter> m_writer;
    AuditLog m_audit;
    Quarantine m_quarantine;
};

} // namespace lagwarden
