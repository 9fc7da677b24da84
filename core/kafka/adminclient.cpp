// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/adminclient.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/kafka/clienthandle.h"
#include "core/kafka/groupmessages.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <array>
#include <unordered_map>

namespace lagwarden::kafka {
namespace {

bool isRefusal(int code)
{
    return code == RD_KAFKA_RESP_ERR__AUTHENTICATION || code == RD_KAFKA_RESP_ERR__SSL;
}

Options withRights(Options options)
{
    rd_kafka_AdminOptions_set_include_authorized_operations(options.get(), 1);
    return options;
}

PartitionList listOf(const CommitList &commits)
{
    PartitionList list(rd_kafka_topic_partition_list_new(int(commits.size())));
    for (const auto &[id, commit] : commits) {
        rd_kafka_topic_partition_t *entry =
            rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(id.topic), id.partition);
        entry->offset = commit.offset.value_or(RD_KAFKA_OFFSET_INVALID);
        rd_kafka_topic_partition_set_leader_epoch(entry, commit.leaderEpoch);
        if (commit.metadata.isEmpty())
            continue;
        entry->metadata_size = size_t(commit.metadata.size());
        entry->metadata = rd_kafka_mem_malloc(nullptr, entry->metadata_size); // The list frees it.
        std::ranges::copy(commit.metadata, static_cast<char *>(entry->metadata));
    }
    return list;
}

} // namespace

struct AdminClient::Private
{
    using Handler = std::function<void(rd_kafka_event_t *)>;

    template<typename Reply>
    Options prepare(rd_kafka_admin_op_t operation, std::optional<int> broker,
                    Reply (*parse)(rd_kafka_event_t *), const Done<Reply> &done)
    {
        auto handler = std::make_unique<Handler>(
            [parse, done](rd_kafka_event_t *event) { done(parse(event)); });
        Options options(rd_kafka_AdminOptions_new(handle.get(), operation));
        std::array<char, 256> error{};
        rd_kafka_AdminOptions_set_request_timeout(options.get(), int(callTimeout.count()),
                                                  error.data(), error.size());
        if (broker)
            rd_kafka_AdminOptions_set_broker(options.get(), *broker, error.data(), error.size());
        void *key = handler.get();
        rd_kafka_AdminOptions_set_opaque(options.get(), key);
        pending[key] = std::move(handler);
        return options;
    }

    void describeGroup(const QString &group, const Options &options) const
    {
        const QByteArray name = groupIdOf(group).toUtf8();
        const char *names = name.constData();
        rd_kafka_DescribeConsumerGroups(handle.get(), &names, 1, options.get(), queue.get());
    }

    void describeTopics(const QStringList &topics, const Options &options) const
    {
        QByteArrayList bytes;
        std::vector<const char *> names;
        for (const QString &topic : topics)
            names.push_back(bytes.emplace_back(topic.toUtf8()).constData());
        const Owned<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> collection(
            rd_kafka_TopicCollection_of_topic_names(names.data(), names.size()));
        rd_kafka_DescribeTopics(handle.get(), collection.get(), options.get(), queue.get());
    }

    void describeConfigs(int broker, rd_kafka_ResourceType_t type, const QStringList &names,
                         const Done<ConfigsReply> &done)
    {
        const Options options =
            prepare(RD_KAFKA_ADMIN_OP_DESCRIBECONFIGS, broker, parseConfigs, done);
        std::vector<rd_kafka_ConfigResource_t *> resources;
        for (const QString &name : names)
            resources.push_back(rd_kafka_ConfigResource_new(type, qUtf8Printable(name)));
        rd_kafka_DescribeConfigs(handle.get(), resources.data(), resources.size(), options.get(),
                                 queue.get());
        rd_kafka_ConfigResource_destroy_array(resources.data(), resources.size());
    }

    void noteError(rd_kafka_event_t *event)
    {
        const rd_kafka_resp_err_t code = rd_kafka_event_error(event);
        if (code == RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN) {
            allBrokersDown = true;
        } else if (code != RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED) { // Our own unused group.
            static const QRegularExpression noise(
                uR"(^\S+/\S+: (Connect to ipv\d#\S+ failed: )?| \(after \d+ms in state .*$)"_s);
            errorText = settings.access.redacted(
                QString::fromUtf8(rd_kafka_event_error_string(event)).remove(noise));
            // A refusal is followed by disconnects, which tell less.
            // librdkafka also calls it a failed login when the line drops during one.
            const bool hasDropped = errorText.contains(u"Local: ");
            if (!isRefusal(telling.errorCode))
                telling = {.errorCode = hasDropped ? RD_KAFKA_RESP_ERR__TRANSPORT : code,
                           .errorText = errorText};
        }
    }

    ClientSettings settings;
    bool hasBootstrapped = false;
    Purpose purpose = Purpose::Discovery;
    RawRequests raw{callTimeout}; // Before the handle, which it must outlive.
    ClientHandle handle;
    Queue queue; // After the handle, which must outlive it.
    std::unordered_map<void *, std::unique_ptr<Handler>> pending;
    ContactLog telling;
    QString errorText;
    bool allBrokersDown = false;
};

AdminClient::AdminClient()
    : d(std::make_unique<Private>())
{}

AdminClient::~AdminClient() = default;

Result<std::unique_ptr<AdminClient>> AdminClient::open(const ClientSettings &settings,
                                                       Purpose purpose)
{
    Properties more;
    if (purpose == Purpose::Commits)
        more.emplace_back("group.id", settings.clientGroup);
    Result<ClientHandle> handle = openClient(settings, more, [](rd_kafka_conf_t *conf) {
        rd_kafka_conf_set_events(conf, RD_KAFKA_EVENT_ERROR);
    });
    if (!handle)
        return handle.failure();

    std::unique_ptr<AdminClient> client(new AdminClient);
    Private &state = *client->d;
    state.handle = std::move(*handle);
    state.settings = settings;
    state.purpose = purpose;
    state.queue.reset(rd_kafka_queue_get_main(state.handle.get()));
    // Errors about the unused group would otherwise pile up unread.
    if (const Queue groupQueue{rd_kafka_queue_get_consumer(state.handle.get())})
        rd_kafka_queue_forward(groupQueue.get(), state.queue.get());
    return client;
}

Result<BrokersReply> AdminClient::findBrokers(const std::stop_token &stop)
{
    // A token or ticket has to be fetched first.
    const Millis silence = d->settings.access.mechanism().isEmpty() ? 6s : 12s;
    // A name with several addresses, as localhost has, reads as all down between two of them.
    constexpr Millis graceAfterRefusal = 1s;

    QDeadlineTimer deadline(silence);
    BrokersReply reply;
    const rd_kafka_metadata_t *metadata = nullptr;
    bool graceGiven = false;
    while (!stop.stop_requested() && !deadline.hasExpired()) {
        // Short waits keep this stoppable; the long one is for a broker that has just answered.
        char *clusterId = rd_kafka_clusterid(d->handle.get(), 50);
        if (clusterId) {
            reply.clusterId = QString::fromUtf8(clusterId);
            rd_kafka_mem_free(d->handle.get(), clusterId);
            rd_kafka_metadata(d->handle.get(), 1, nullptr, &metadata, int(callTimeout.count()));
            break;
        }
        while (serve(1ms)) {
        }

        if (d->telling.errorCode == RD_KAFKA_RESP_ERR__AUTHENTICATION)
            break;
        if (d->allBrokersDown && !std::exchange(graceGiven, true))
            deadline = std::min(deadline, QDeadlineTimer(graceAfterRefusal));
    }
    const Owned<const rd_kafka_metadata_t, rd_kafka_metadata_destroy> owner(metadata);
    while (serve(0ms)) {
    }
    d->hasBootstrapped = !reply.clusterId.isEmpty();
    if (!metadata)
        return Failure(noContact());
    for (const auto &broker : std::span(metadata->brokers, size_t(metadata->broker_cnt)))
        reply.brokers.push_back({broker.id, brokerAddress(broker.host, broker.port)});
    return reply;
}

void AdminClient::describeCluster(int broker, const Done<BrokersReply> &done)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBECLUSTER, broker, parseBrokers, done);
    rd_kafka_DescribeCluster(d->handle.get(), options.get(), d->queue.get());
}

void AdminClient::listGroups(int broker, const Done<ListingReply> &done)
{
    d->raw.read(broker, ReadKey::ListGroups, listGroupsRequest(),
                [done](const RawReply &reply) { done(decodeListing(reply)); });
}

void AdminClient::askClusterRights(int broker, const Done<BrokersReply> &done)
{
    const Options options =
        withRights(d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBECLUSTER, broker, parseBrokers, done));
    rd_kafka_DescribeCluster(d->handle.get(), options.get(), d->queue.get());
}

void AdminClient::describeGroup(int broker, const QString &group, GroupProtocol protocol,
                                const Done<DescriptionReply> &done)
{
    if (protocol == GroupProtocol::Consumer || protocol == GroupProtocol::Streams
        || protocol == GroupProtocol::Share) {
        d->raw.read(broker, describeKeyFor(protocol), describeRequest(protocol, group),
                    [=](const RawReply &reply) { done(decodeDescription(protocol, reply)); });
        return;
    }
    d->describeGroup(group, d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBECONSUMERGROUPS, broker,
                                       parseDescription, done));
}

void AdminClient::askGroupRights(int broker, const QString &group, const Done<MissingRights> &done)
{
    d->describeGroup(group, withRights(d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBECONSUMERGROUPS, broker,
                                                  parseRights, done)));
}

void AdminClient::fetchCommits(int broker, const QString &group, GroupProtocol protocol,
                               const Done<CommitsReply> &done)
{
    if (protocol == GroupProtocol::Share) {
        d->raw.read(broker, ReadKey::DescribeShareGroupOffsets, shareOffsetsRequest(group),
                    [done](const RawReply &reply) { done(decodeShareOffsets(reply)); });
        return;
    }
    Q_ASSERT(d->purpose == Purpose::Commits);
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_LISTCONSUMERGROUPOFFSETS, broker, parseCommits, done);
    const Owned<rd_kafka_ListConsumerGroupOffsets_t, rd_kafka_ListConsumerGroupOffsets_destroy>
        request(rd_kafka_ListConsumerGroupOffsets_new(qUtf8Printable(groupIdOf(group)), nullptr));
    rd_kafka_ListConsumerGroupOffsets_t *requests = request.get();
    rd_kafka_ListConsumerGroupOffsets(d->handle.get(), &requests, 1, options.get(), d->queue.get());
}

void AdminClient::describeTopics(int broker, const QStringList &topics,
                                 const Done<TopicsReply> &done)
{
    d->describeTopics(topics,
                      d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBETOPICS, broker, parseTopics, done));
}

void AdminClient::askTopicRights(int broker, const QStringList &topics,
                                 const Done<MissingRights> &done)
{
    d->describeTopics(topics, withRights(d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBETOPICS, broker,
                                                    parseRights, done)));
}

void AdminClient::listOffsets(int broker, const std::vector<TopicPartition> &partitions,
                              OffsetKind kind, const Done<OffsetsReply> &done)
{
    const Options options = d->prepare(RD_KAFKA_ADMIN_OP_LISTOFFSETS, broker, parseOffsets, done);
    if (kind == OffsetKind::Stable)
        rd_kafka_AdminOptions_set_isolation_level(options.get(),
                                                  RD_KAFKA_ISOLATION_LEVEL_READ_COMMITTED);
    const PartitionList list(rd_kafka_topic_partition_list_new(int(partitions.size())));
    for (const auto &[topic, partition] : partitions) {
        rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(topic), partition)->offset =
            kind == OffsetKind::Start ? RD_KAFKA_OFFSET_SPEC_EARLIEST : RD_KAFKA_OFFSET_SPEC_LATEST;
    }
    rd_kafka_ListOffsets(d->handle.get(), list.get(), options.get(), d->queue.get());
}

void AdminClient::lookUpTimes(int broker,
                              const std::vector<std::pair<TopicPartition, Millis>> &times,
                              const Done<TimesReply> &done)
{
    const Options options = d->prepare(RD_KAFKA_ADMIN_OP_LISTOFFSETS, broker, parseTimes, done);
    const PartitionList list(rd_kafka_topic_partition_list_new(int(times.size())));
    for (const auto &[id, time] : times) { // Negative times have other meanings.
        rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(id.topic), id.partition)
            ->offset = std::max(time, 0ms).count();
    }
    rd_kafka_ListOffsets(d->handle.get(), list.get(), options.get(), d->queue.get());
}

void AdminClient::describeConfigs(int broker, const QStringList &topics,
                                  const Done<ConfigsReply> &done)
{
    d->describeConfigs(broker, RD_KAFKA_RESOURCE_TOPIC, topics, done);
}

void AdminClient::askOffsetsRetention(int broker, const Done<ConfigsReply> &done)
{
    d->describeConfigs(broker, RD_KAFKA_RESOURCE_BROKER, {QString::number(broker)}, done);
}

void AdminClient::alterShareOffsets(const WritePermit &permit, int broker, const QString &group,
                                    const CommitList &commits, const Done<WritesReply> &done)
{
    d->raw.write(permit, broker, WriteKey::AlterShareGroupOffsets,
                 alterShareOffsetsRequest(group, commits),
                 [done](const RawReply &reply) { done(decodeShareWrites(reply)); });
}

void AdminClient::alterCommits(const WritePermit &, int broker, const QString &group,
                               const CommitList &commits, const Done<WritesReply> &done)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_ALTERCONSUMERGROUPOFFSETS, broker, parseWrites, done);
    const Owned<rd_kafka_AlterConsumerGroupOffsets_t, rd_kafka_AlterConsumerGroupOffsets_destroy>
        request(rd_kafka_AlterConsumerGroupOffsets_new(qUtf8Printable(groupIdOf(group)),
                                                       listOf(commits).get()));
    rd_kafka_AlterConsumerGroupOffsets_t *requests = request.get();
    rd_kafka_AlterConsumerGroupOffsets(d->handle.get(), &requests, 1, options.get(),
                                       d->queue.get());
}

void AdminClient::deleteCommits(const WritePermit &, int broker, const QString &group,
                                const CommitList &commits, const Done<WritesReply> &done)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_DELETECONSUMERGROUPOFFSETS, broker, parseWrites, done);
    const Owned<rd_kafka_DeleteConsumerGroupOffsets_t, rd_kafka_DeleteConsumerGroupOffsets_destroy>
        request(rd_kafka_DeleteConsumerGroupOffsets_new(qUtf8Printable(groupIdOf(group)),
                                                        listOf(commits).get()));
    rd_kafka_DeleteConsumerGroupOffsets_t *requests = request.get();
    rd_kafka_DeleteConsumerGroupOffsets(d->handle.get(), &requests, 1, options.get(),
                                        d->queue.get());
}

void AdminClient::growTopic(const WritePermit &, const QString &topic, int total,
                            const Done<WriteReply> &done)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_CREATEPARTITIONS, {}, parseTopicChange, done);
    std::array<char, 256> error{};
    const Owned<rd_kafka_NewPartitions_t, rd_kafka_NewPartitions_destroy> request(
        rd_kafka_NewPartitions_new(qUtf8Printable(topic), size_t(total), error.data(),
                                   error.size()));
    rd_kafka_NewPartitions_t *requests = request.get();
    rd_kafka_CreatePartitions(d->handle.get(), &requests, 1, options.get(), d->queue.get());
}

void AdminClient::configureTopic(const WritePermit &, const QString &topic,
                                 const TopicSettings &settings, const Done<WriteReply> &done)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_INCREMENTALALTERCONFIGS, {}, parseTopicChange, done);
    const Owned<rd_kafka_ConfigResource_t, rd_kafka_ConfigResource_destroy> request(
        rd_kafka_ConfigResource_new(RD_KAFKA_RESOURCE_TOPIC, qUtf8Printable(topic)));
    for (const auto &[name, value] : settings) {
        rd_kafka_error_destroy(rd_kafka_ConfigResource_add_incremental_config(
            request.get(), qUtf8Printable(name),
            value ? RD_KAFKA_ALTER_CONFIG_OP_TYPE_SET : RD_KAFKA_ALTER_CONFIG_OP_TYPE_DELETE,
            value ? QByteArray::number(*value).constData() : nullptr));
    }
    rd_kafka_ConfigResource_t *requests = request.get();
    rd_kafka_IncrementalAlterConfigs(d->handle.get(), &requests, 1, options.get(), d->queue.get());
}

bool AdminClient::serve(Millis patience)
{
    if (d->raw.serve(d->handle.get()))
        return true;
    if (d->raw.awaitsConnection())
        patience = std::min(patience, 2ms);
    const Event event(rd_kafka_queue_poll(d->queue.get(), int(patience.count())));
    if (!event)
        return d->raw.serve(d->handle.get());
    if (rd_kafka_event_type(event.get()) == RD_KAFKA_EVENT_ERROR)
        d->noteError(event.get());
    else if (const auto call = d->pending.extract(rd_kafka_event_opaque(event.get())))
        (*call.mapped())(event.get());
    return true;
}

NoContact AdminClient::noContact() const
{
    ContactLog log = contactLogOf(d->handle);
    log.errorCode = d->telling.errorCode;
    log.errorText = d->telling.errorText;
    if (d->settings.loginBackoff->holdsAny(Instant::now().steady))
        log.errorCode = RD_KAFKA_RESP_ERR__AUTHENTICATION;
    if (!d->hasBootstrapped || log.refused || log.errorCode == RD_KAFKA_RESP_ERR__AUTHENTICATION)
        return explainNoContact(d->settings, log);
    return {{Tr::tr("%1 answered, but the brokers that it names do not: %2.")
                 .arg(d->settings.bootstrapServers.join(u", "_s), listText(advertisedAddresses())),
             Tr::tr("The cluster's advertised listeners must be reachable from here. Through a "
                    "tunnel, add each to the address map.")},
            NoContact::Broker,
            u"advertised-address"_s};
}

QStringList AdminClient::advertisedAddresses() const
{
    QStringList addresses = contactLogOf(d->handle).addresses;
    addresses.removeIf(
        [this](const QString &address) { return d->settings.bootstrapServers.contains(address); });
    return addresses.isEmpty() ? d->settings.bootstrapServers : addresses;
}

QString AdminClient::lastError() const
{
    return d->errorText;
}

QString AdminClient::libraryVersion()
{
    return QString::fromLatin1(rd_kafka_version_str());
}

AdminClient::Purpose AdminClient::purpose() const
{
    return d->purpose;
}

} // namespace lagwarden::kafka
