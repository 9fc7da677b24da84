// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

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

struct WriteReply
{
    enum Answer { Stored, Refused, Silent };
    Answer answer = Silent; ///< After silence, the write may have landed or may yet.
    QString cause;
};

/// A whole record, and where it is to go. Without a timestamp it gets the time of sending.
struct Message
{
    TopicPartition to;
    Record record;
};

struct DeliveryResult
{
    WriteReply reply;
    qint64 offset = -1;
};

/// The key is the setting's name. A setting without a value is inherited from the broker again.
using TopicSettings = std::map<QString, std::optional<qint64>>;

/// Changes a cluster. Calls block for a bounded time and are never retried.
class ClusterWriter
{
    Q_DISABLE_COPY_MOVE(ClusterWriter)

public:
    ClusterWriter() = default;
    virtual ~ClusterWriter() = default;

    /// Call it before the last check of each write, so that little time passes from check to write.
    virtual Result<> connect(const QString &clusterId) = 0;

    /// A commit without an offset deletes the stored one. Each partition succeeds or fails alone.
    /// `group` is a fresh reading, which gives the coordinator and the kind.
    virtual std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &name, const Group &group,
                 const std::map<TopicPartition, Commit> &commits) = 0;

    /// A record is stored once every in-sync replica has it. Replies are in the messages' order.
    virtual std::vector<DeliveryResult> produce(const WritePermit &permit,
                                                const std::vector<Message> &messages) = 0;
    virtual WriteReply growTopic(const WritePermit &permit, const QString &topic, int total) = 0;
    virtual WriteReply configureTopic(const WritePermit &permit, const QString &topic,
                                      const TopicSettings &settings) = 0;
    virtual WriteReply setProducerQuotas(const WritePermit &permit, int broker,
                                         const QuotaSettings &settings) = 0;
    /// Takes the transactional id from its producer. The coordinator aborts what that has open.
    virtual WriteReply fenceProducer(const WritePermit &permit, const Transaction &transaction) = 0;
    /// Writes an abort marker past the coordinator. If a coordinator still knows the transaction,
    /// its commit then succeeds without the records.
    virtual WriteReply abortTransaction(const WritePermit &permit,
                                        const Transaction &transaction) = 0;
    /// Call it after each change, so that no request can be left queued for later.
    virtual void disconnect() {}

    /// These stand in for the operator's deployment in a drill. A real cluster ignores them.
    virtual void rehearseConsumers(const QString & /*group*/, bool /*running*/) {}
    virtual void rehearseScale(const QString & /*group*/, int /*members*/) {}
};

} // namespace lagwarden
