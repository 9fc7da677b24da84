// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QJsonObject diskJson(const Disk &disk)
{
    QJsonArray topics;
    for (const auto &[topic, bytes] : disk.largestTopics)
        topics.append(QJsonObject{{u"topic"_s, topic}, {u"bytes"_s, bytes}});
    return {{u"path"_s, disk.path},
            {u"offline"_s, disk.isOffline},
            {u"total_bytes"_s, orNull(disk.totalBytes)},
            {u"usable_bytes"_s, orNull(disk.usableBytes)},
            {u"kafka_bytes"_s, orNull(disk.kafkaBytes)},
            {u"growth_bytes_per_s"_s, disk.growth ? std::round(*disk.growth) : QJsonValue()},
            {u"full_in_s"_s, disk.fullIn ? toSeconds(*disk.fullIn) : QJsonValue()},
            {u"full_in_estimated"_s, disk.fullIn && disk.isEarly},
            {u"largest_topics"_s, topics}};
}

QJsonArray brokersJson(const Assessment &cluster)
{
    QJsonArray brokers;
    for (const Broker &broker : cluster.brokers) {
        const BrokerDetail &detail = cluster.brokerDetails.at(broker.id);
        QJsonArray disks;
        for (const Disk &disk : detail.disks)
            disks.append(diskJson(disk));
        brokers.append(QJsonObject{
            {u"id"_s, broker.id},
            {u"address"_s, broker.address},
            {u"rack"_s, orNull(broker.rack)},
            {u"answering"_s, broker.answering},
            {u"leaders"_s, detail.leads ? detail.leads->partitions : QJsonValue()},
            {u"under_replicated"_s, detail.leads ? detail.leads->underReplicated : QJsonValue()},
            {u"log_dirs"_s, detail.fault == Fault::None ? disks : QJsonValue()},
            {u"error"_s, orNull(codeOf(detail.fault))}});
    }
    return brokers;
}

QString brokersTable(const Assessment &cluster)
{
    const auto bytes = [](std::optional<qint64> count) {
        return count ? formatBytes(double(*count)) : unknownMark;
    };
    std::vector<QStringList> brokers{{Tr::tr("BROKER"), Tr::tr("ADDRESS"), Tr::tr("RACK"),
                                      Tr::tr("LEADERS"), Tr::tr("UNDER-REPLICATED")}};
    std::vector<QStringList> disks{{Tr::tr("BROKER"), Tr::tr("LOG DIRECTORY"), Tr::tr("SIZE"),
                                    Tr::tr("FREE"), Tr::tr("KAFKA"), Tr::tr("GROWTH"),
                                    Tr::tr("FULL IN"), Tr::tr("LARGEST TOPICS")}};
    for (const Broker &broker : cluster.brokers) {
        const BrokerDetail &detail = cluster.brokerDetails.at(broker.id);
        const QString id = QString::number(broker.id);
        brokers.push_back(
            {id, printable(broker.address),
             broker.rack.isEmpty() ? unknownMark : printable(broker.rack),
             detail.leads ? formatExact(detail.leads->partitions) : unknownMark,
             detail.leads ? formatExact(detail.leads->underReplicated) : unknownMark});
        for (const Disk &disk : detail.disks)
            disks.push_back({id, printable(disk.path), bytes(disk.totalBytes),
                             bytes(disk.usableBytes), bytes(disk.kafkaBytes), diskGrowthText(disk),
                             disk.isOffline ? Tr::tr("offline") : fullInText(disk),
                             largestTopicsText(disk, 3)});
    }
    return layOut(brokers, u"rllrr")
           + (disks.size() > 1 ? u'\n' + layOut(disks, u"rlrrrrrl") : QString());
}

void remarkOnDisks(const Assessment &cluster)
{
    QStringList remarks;
    for (const auto &[id, broker] : cluster.brokerDetails) {
        remarks << diskLackText(broker);
        for (const Disk &disk : broker.disks) {
            if (disk.usableBytes && disk.isEarly)
                remarks << (disk.growth ? Tr::tr("Growth is only an estimate for the first 12 min, "
                                                 "until retention has been seen to delete data.")
                                        : Tr::tr("Growth needs two readings: watch for longer with "
                                                 "--observe 30s."));
        }
    }
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    for (const QString &text : std::as_const(remarks))
        remark(text);
}

} // namespace

ExitCode runBrokers(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("brokers: each broker's disks, largest topics and leaders."));
    addClusterOptions(parser);
    addJsonOption(parser);
    addObserveOption(parser, Tr::tr("Keep polling this long, which gives the disks' growth."));
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const Result<Target> target = chosenTarget(parser);
    const Result<Millis> span = target ? chosenSpan(parser) : target.failure();
    if (!span)
        return fail(BadUsage, span.failure());

    Poller poller(makeReader(*target), target->profile.interval,
                  {.findsAges = false, .isHurried = true, .findsCauses = true});
    const AssessmentPtr latest = observe(poller, {.onlyNamed = true, .showsBrokers = true}, *span);
    if (latest->failure)
        return fail(Failed, *latest->failure);
    remarkOnDisks(*latest);
    if (wantsJson(parser)) {
        QJsonObject json = statusJson(*target, *latest);
        for (const QStringView key : {u"groups", u"all_groups_listed", u"groups_left_out"})
            json.remove(key);
        json[u"brokers"] = brokersJson(*latest);
        print(json);
    } else {
        print(statusHeading(*target, *latest) + brokersTable(*latest));
    }
    return Done;
}

} // namespace lagwarden::cli
