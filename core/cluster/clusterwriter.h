// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

namespace lagwarden {

/// Proof that the guards have passed, and that the backup and the audit entry are on disk.
class WritePermit
{
    Q_DISABLE_COPY_MOVE(WritePermit)
    friend class WritePath;
    explicit WritePermit() = default;

public:
    ~WritePermit() = default;
};

/// What a broker said to a write.
struct WriteReply
{
    enum Answer { Stored, Refused, Silent };
    Answer answer = Silent; ///< After silence, the write may have landed or may yet.
    QString cause;
};

/// Changes a cluster. Calls block for a bounded time and are never retried.
class ClusterWriter
{
    Q_DISABLE_COPY_MOVE(ClusterWriter)

public:
    ClusterWriter() = default;
    virtual ~ClusterWriter() = default;

    /// Comes before each write and its last check, so that little time passes between those two.
    virtual Result<> connect(const QString &clusterId) = 0;

    /// A commit without an offset deletes the stored one. Each partition succeeds or fails alone.
    virtual std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &group, int coordinator,
                 const std::map<TopicPartition, Commit> &commits) = 0;

    /// Stands in for the operator's deployment in a drill. A real cluster ignores it.
    virtual void rehearseConsumers(const QString & /*group*/, bool /*running*/) {}
};

} // namespace lagwarden
