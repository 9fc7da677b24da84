// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/nocontact.h"
#include "core/kafka/topicmessages.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace lagwarden::kafka {

/// One librdkafka handle, and the calls that go over its connections. Reads are our own requests,
/// each about many groups or partitions. Every call about a group names its broker: librdkafka's
/// own coordinator routing uses freed memory after a timeout, and never forgets an old coordinator.
/// Each call's callback runs exactly once, from serve(), unless the client is destroyed first.
class AdminClient
{
    Q_DISABLE_COPY_MOVE(AdminClient)

public:
    template<typename Reply>
    using Done = std::function<void(Reply &&)>;

    static Result<std::unique_ptr<AdminClient>> open(const ClientSettings &settings);
    ~AdminClient();

    /// Blocks until a bootstrap server has named the brokers, or says why none did.
    Result<BrokersReply> findBrokers(const std::stop_token &stop);

    /// This is librdkafka's call, since that is how it learns of new brokers and addresses.
    void describeCluster(int broker, const Done<BrokersReply> &done, bool withRights = false);
    void listGroups(int broker, const Done<ListingReply> &done);
    void describeGroups(int broker, const QStringList &groups, GroupProtocol protocol,
                        const Done<DescriptionsReply> &done, bool withRights = false);
    /// Whether fetchCommits() may be given more than one group for this broker.
    bool fetchesSeveralGroups(int broker);
    /// For share groups it fetches the start offsets.
    void fetchCommits(int broker, const QStringList &groups, GroupProtocol protocol,
                      const Done<CommitsReply> &done);
    void describeTopics(int broker, const QStringList &topics, const Done<TopicsReply> &done,
                        bool withRights = false);
    void listOffsets(int broker, const QList<OffsetQuery> &queries, Isolation isolation,
                     const Done<OffsetsReply> &done);
    void describeConfigs(int broker, const QStringList &topics, const Done<ConfigsReply> &done);
    void askOffsetsRetention(int broker, const Done<ConfigsReply> &done);

    /// These two send any of our own requests, and leave its reply to the caller.
    void read(int broker, ReadKey key, const RawRequest &request, const RawRequests::Done &done);
    void write(const WritePermit &permit, int broker, WriteKey key, const RawRequest &request,
               const RawRequests::Done &done);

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
    static QString libraryVersion();

    static constexpr Millis callTimeout = 10s;

private:
    struct Private;
    AdminClient();
    void lookForMissingBrokers();
    QString bootstrap(const std::stop_token &stop);

    std::unique_ptr<Private> d;
};

} // namespace lagwarden::kafka
