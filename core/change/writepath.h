// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/change/claim.h"
#include "core/cluster/clusterreader.h"
#include "core/profile/profile.h"
#include "core/surroundings/surroundings.h"

#include <typeindex>

class QLockFile;

namespace lagwarden {

/// What became of one try at a change.
struct ChangeReport
{
    Guards guards;
    ChangePtr change;                ///< This is the change as the last check found it.
    AuditEntry entry;                ///< Has an id and an event, unless a guard refused.
    std::optional<Failure> unlogged; ///< The write was made, but its outcome is not in the log.

    Outcome outcome() const { return entry.id.isEmpty() ? Outcome::Refused : entry.outcome(); }
};

/// The only way to change a cluster: guards, backup, audit entry, write, read back, outcome.
/// It blocks, and is for use on one thread.
class WritePath
{
public:
    WritePath(const ClusterReader &reader, Profile profile, ClusterTraits traits);

    const Profile &profile() const { return m_profile; }
    const ClusterTraits &traits() const { return m_traits; }
    ClusterInspector &inspector() { return *m_inspector; }
    const Surroundings &surroundings() const { return m_surroundings; }
    AuditLog &audit() { return m_audit; }
    TeamExchange &team() { return m_team; }
    /// A file that a remedy keeps beside the audit log, or what it remembers. It stays on this
    /// path's thread.
    template<typename Store>
    Store &store()
    {
        std::shared_ptr<void> &kept = m_stores[typeid(Store)];
        if (!kept)
            kept = std::make_shared<Store>();
        return *static_cast<Store *>(kept.get());
    }

    bool isHere(const AuditEntry &entry, const QString &clusterId) const;
    /// The audit log's entries on this cluster, newest first.
    Result<std::vector<AuditEntry>> changesOn(const QString &clusterId);
    /// The profile's policy, made stricter by the runbooks of the groups that the change affects.
    WritePolicy policyFor(const Proposal &proposal) const;
    /// Whether this computer can save the backup and the audit entry, the plan is still unused, and
    /// no colleague is in the way. apply() checks these too, but they should be known before
    /// consumers are stopped.
    Guards recordGuards(const Proposal &proposal);

    ChangeReport apply(const Change &change, const Approval &approval,
                       WriteProgress *progress = nullptr);

    /// The lock is held from the last check until the outcome is logged. Null if another holds it.
    static std::unique_ptr<QLockFile> lock(const QString &clusterId, const QString &subject);
    static QString backupDirectory();

private:
    Guard storageGuard();
    /// Exchanges with the team folder first. There are none where the team does not share.
    Guards teamGuards(const Proposal &proposal);
    Guard firstUseGuard(const Proposal &proposal);
    AuditEntry entryFor(const Change &change, const Approval &approval) const;

    Profile m_profile;
    ClusterTraits m_traits;
    std::unique_ptr<ClusterInspector> m_inspector;
    std::unique_ptr<ClusterWriter> m_writer;
    Surroundings m_surroundings;
    AuditLog m_audit;
    TeamExchange m_team;
    std::map<std::type_index, std::shared_ptr<void>> m_stores;
};

} // namespace lagwarden
