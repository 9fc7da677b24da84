// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/adminclient.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/kafka/adminreplies.h"
#include "core/kafka/clienthandle.h"
#include "core/kafka/commitmessages.h"
#include "core/kafka/groupmessages.h"
#include "core/kafka/rawsend.h"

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

    void read(int broker, ReadKey key, RawRequest request, const auto &decode, const auto &done)
    {
        raw.read(broker, key, std::move(request),
                 [decode, done](const RawReply &reply) { done(decode(reply)); });
    }

    void noteError(rd_kafka_event_t *event)
    {
        const rd_kafka_resp_err_t code = rd_kafka_event_error(event);
        if (code == RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN) {
            allBrokersDown = true;
        } else {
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
    RawRequests raw{callTimeout}; // Before the handle, which it must outlive.
    ClientHandle handle;
    Queue queue; // After the handle, which must outlive it.
    std::unordered_map<void *, std::unique_ptr<Handler>> pending;
    std::map<int, bool> takesSeveralGroups; ///< By broker.
    QDeadlineTimer nextLookForBrokers{QDeadlineTimer::Forever};
    ContactLog telling;
    QString errorText;
    bool allBrokersDown = false;
};

AdminClient::AdminClient()
    : d(std::make_unique<Private>())
{}

AdminClient::~AdminClient() = default;

Result<std::unique_ptr<AdminClient>> AdminClient::open(const ClientSettings &settings)
{
    Result<ClientHandle> handle = openClient(settings, {}, [](rd_kafka_conf_t *conf) {
        rd_kafka_conf_set_events(conf, RD_KAFKA_EVENT_ERROR);
    });
    if (!handle)
        return handle.failure();

    std::unique_ptr<AdminClient> client(new AdminClient);
    Private &state = *client->d;
    state.handle = std::move(*handle);
    state.settings = settings;
    state.raw.attach(state.handle.get());
    state.queue.reset(rd_kafka_queue_get_main(state.handle.get()));
    return client;
}

/// Returns the cluster's id as the first bootstrap server to answer gave it, or "" if none did.
QString AdminClient::bootstrap(const std::stop_token &stop)
{
    // A token or ticket has to be fetched first.
    const Millis silence = d->settings.access.mechanism().isEmpty() ? 6s : 12s;
    // A name with several addresses, as localhost has, reads as all down between two of them.
    constexpr Millis graceAfterRefusal = 1s;

    QDeadlineTimer deadline(silence);
    bool graceGiven = false;
    while (!stop.stop_requested() && !deadline.hasExpired()) {
        if (char *told = rd_kafka_clusterid(d->handle.get(), 0)) {
            const QString clusterId = QString::fromUtf8(told);
            rd_kafka_mem_free(d->handle.get(), told);
            return clusterId;
        }
        serve(1ms);
        if (d->telling.errorCode == RD_KAFKA_RESP_ERR__AUTHENTICATION)
            break;
        if (d->allBrokersDown && !std::exchange(graceGiven, true))
            deadline = std::min(deadline, QDeadlineTimer(graceAfterRefusal));
    }
    return {};
}

Result<BrokersReply> AdminClient::findBrokers(const std::stop_token &stop)
{
    const QString clusterId = bootstrap(stop);
    d->hasBootstrapped = !clusterId.isEmpty();
    // The call can outlast this function, and then finds these still there.
    const auto reply = std::make_shared<BrokersReply>(BrokersReply{Status::NoAnswer});
    const auto isAsking = std::make_shared<bool>();
    const QDeadlineTimer deadline(callTimeout);
    while (d->hasBootstrapped && reply->status == Status::NoAnswer && !stop.stop_requested()
           && !deadline.hasExpired()) {
        const int broker = rawConnectedBroker(d->handle.get());
        if (broker != RawBrokerNotConnected && !std::exchange(*isAsking, true)) {
            describeCluster(broker, [reply, isAsking](BrokersReply &&answer) {
                *reply = std::move(answer);
                *isAsking = false;
            });
        }
        serve(1ms);
    }
    while (serve(0ms)) {
    }
    if (reply->status != Status::Ok)
        return Failure(noContact());
    reply->clusterId = clusterId;
    return *reply;
}

void AdminClient::describeCluster(int broker, const Done<BrokersReply> &done, bool withRights)
{
    const Options options =
        d->prepare(RD_KAFKA_ADMIN_OP_DESCRIBECLUSTER, broker, parseBrokers, done);
    rd_kafka_AdminOptions_set_include_authorized_operations(options.get(), withRights ? 1 : 0);
    rd_kafka_DescribeCluster(d->handle.get(), options.get(), d->queue.get());
}

void AdminClient::listGroups(int broker, const Done<ListingReply> &done)
{
    d->read(broker, ReadKey::ListGroups, listGroupsRequest(), &decodeListing, done);
}

void AdminClient::describeGroups(int broker, const QStringList &groups, GroupProtocol protocol,
                                 const Done<DescriptionsReply> &done, bool withRights)
{
    d->read(broker, describeKeyFor(protocol), describeRequest(protocol, groups, withRights),
            std::bind_front(decodeDescriptions, protocol, groups), done);
}

bool AdminClient::fetchesSeveralGroups(int broker)
{
    bool &lastKnown = d->takesSeveralGroups[broker];
    lastKnown = d->raw.offers(broker, ReadKey::OffsetFetch, batchedOffsetFetch).value_or(lastKnown);
    return lastKnown;
}

void AdminClient::fetchCommits(int broker, const QStringList &groups, GroupProtocol protocol,
                               const Done<CommitsReply> &done)
{
    if (protocol == GroupProtocol::Share)
        d->read(broker, ReadKey::DescribeShareGroupOffsets, shareOffsetsRequest(groups),
                std::bind_front(decodeShareOffsets, groups), done);
    else
        d->read(broker, ReadKey::OffsetFetch, commitsRequest(groups),
                std::bind_front(decodeCommits, groups), done);
}

void AdminClient::describeTopics(int broker, const QStringList &topics,
                                 const Done<TopicsReply> &done, bool withRights)
{
    d->read(broker, ReadKey::Metadata, topicsRequest(topics, withRights), &decodeTopics, done);
}

void AdminClient::listOffsets(int broker, const QList<OffsetQuery> &queries, Isolation isolation,
                              const Done<OffsetsReply> &done)
{
    d->read(broker, ReadKey::ListOffsets, offsetsRequest(queries, isolation), &decodeOffsets, done);
}

void AdminClient::describeConfigs(int broker, const QStringList &topics,
                                  const Done<ConfigsReply> &done)
{
    d->read(broker, ReadKey::DescribeConfigs, topicConfigsRequest(topics), &decodeConfigs, done);
}

void AdminClient::askOffsetsRetention(int broker, const Done<ConfigsReply> &done)
{
    d->read(broker, ReadKey::DescribeConfigs, offsetsRetentionRequest(broker), &decodeConfigs,
            done);
}

void AdminClient::read(int broker, ReadKey key, const RawRequest &request,
                       const RawRequests::Done &done)
{
    d->raw.read(broker, key, request, done);
}

void AdminClient::write(const WritePermit &permit, int broker, WriteKey key,
                        const RawRequest &request, const RawRequests::Done &done)
{
    d->raw.write(permit, broker, key, request, done);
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

/// A call that keeps waiting for a connection may be for a broker that is new, or has moved.
void AdminClient::lookForMissingBrokers()
{
    QDeadlineTimer &next = d->nextLookForBrokers;
    if (!d->raw.awaitsConnection()) {
        next = QDeadlineTimer::Forever;
    } else if (next.isForever()) {
        next.setRemainingTime(500ms);
    } else if (next.hasExpired()) {
        next.setRemainingTime(3s);
        if (const int broker = rawConnectedBroker(d->handle.get()); broker != RawBrokerNotConnected)
            describeCluster(broker, [](const BrokersReply &) {});
    }
}

bool AdminClient::serve(Millis patience)
{
    lookForMissingBrokers();
    if (d->raw.serve())
        return true;
    if (d->raw.awaitsConnection())
        patience = std::min(patience, 2ms);
    const Event event(rd_kafka_queue_poll(d->queue.get(), int(patience.count())));
    if (!event)
        return d->raw.serve();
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
    if (!d->hasBootstrapped || log.refused || d->settings.access.tunnelProblem(log.addresses)
        || log.errorCode == RD_KAFKA_RESP_ERR__AUTHENTICATION)
        return explainNoContact(d->settings, log);
    return {{Tr::tr("%1 answered, but the brokers that it names do not: %2.")
                 .arg(d->settings.bootstrapServers.join(u", "_s), listText(advertisedAddresses())),
             Tr::tr("The addresses that the cluster advertises must be reachable from here. If "
                    "they are behind a bastion, name it.")},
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

} // namespace lagwarden::kafka
