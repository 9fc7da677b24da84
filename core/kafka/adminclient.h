// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/nocontact.h"
#include "core/kafka/replies.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace lagwarden::kafka {

enum class OffsetKind { Start, End, Stable };

/// One librdkafka handle and its admin calls. Every group call names its broker: librdkafka's
/// own coordinator routing uses freed memory after a timeout, and never forgets an old coordinator.
/// Each call's callback runs exactly once, from serve(), unless the client is destroyed first.
class AdminClient
{
    Q_DISABLE_COPY_MOVE(AdminClient)

public:
    template<typename Reply>
    using Done = std::function<void(Reply &&)>;

    /// Without a group.id, librdkafka crashes when fetchCommits() meets a moved coordinator. With
    /// one, it looks up that group's coordinator, which makes a cluster that has never had a
    /// group create __consumer_offsets. So a client gets one only once there are groups to read.
    enum class Purpose { Discovery, Commits };

    static Result<std::unique_ptr<AdminClient>> open(const ClientSettings &settings,
                                                     Purpose purpose);
    ~AdminClient();

    /// Blocks until a bootstrap server has named the brokers, or says why none did.
    Result<BrokersReply> findBrokers(const std::stop_token &stop);

    void describeCluster(int broker, const Done<BrokersReply> &done);
    void listGroups(int broker, const Done<ListingReply> &done);
    void describeGroup(int broker, const QString &group, GroupProtocol protocol,
                       const Done<DescriptionReply> &done);
    /// For a share group it fetches the start offsets.
    void fetchCommits(int broker, const QString &group, GroupProtocol protocol,
                      const Done<CommitsReply> &done);
    void describeTopics(int broker, const QStringList &topics, const Done<TopicsReply> &done);
    void listOffsets(int broker, const std::vector<TopicPartition> &partitions, OffsetKind kind,
                     const Done<OffsetsReply> &done);

    void lookUpTimes(int broker, const std::vector<std::pair<TopicPartition, Millis>> &times,
                     const Done<TimesReply> &done);
    void describeConfigs(int broker, const QStringList &topics, const Done<ConfigsReply> &done);
    void askOffsetsRetention(int broker, const Done<ConfigsReply> &done);
    void askClusterRights(int broker, const Done<BrokersReply> &done);
    void askGroupRights(int broker, const QString &group, const Done<MissingRights> &done);
    void askTopicRights(int broker, const QStringList &topics, const Done<MissingRights> &done);

    void alterCommits(const WritePermit &permit, int broker, const QString &group,
                      const CommitList &commits, const Done<WritesReply> &done);
    void deleteCommits(const WritePermit &permit, int broker, const QString &group,
                       const CommitList &commits, const Done<WritesReply> &done);

    void alterShareOffsets(const WritePermit &permit, int broker, const QString &group,
                           const CommitList &commits, const Done<WritesReply> &done);

    /// These two go to the controller.
    void growTopic(const WritePermit &permit, const QString &topic, int total,
                   const Done<WriteReply> &done);
    void configureTopic(const WritePermit &permit, const QString &topic,
                        const TopicSettings &settings, const Done<WriteReply> &done);

    /// Handles one reply or error. False when none came in time.
    bool serve(Millis patience);

    QString lastError() const;
    /// Says why findBrokers() failed.
    NoContact noContact() const;
    /// Returns the `host:port` of each broker that it has tried, beyond the bootstrap servers.
    QStringList advertisedAddresses() const;
    Purpose purpose() const;
    static QString libraryVersion();

    static constexpr Millis callTimeout = 10s;
    /// librdkafka's cost for a call grows with the square of this.
    static constexpr size_t partitionsPerCall = 500;

private:
    struct Private;
    AdminClient();
    std::unique_ptr<Private> d;
};

} // namespace lagwarden::kafka
