// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/scenario.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/drill/drillsurroundings.h"
#include "core/profile/tomlvalues.h"

#include <QDir>

namespace lagwarden::drill {
namespace {

using Node = toml::node_view<const toml::node>;
using Change = std::function<void(SimulatedCluster &)>;

QString textOf(Node node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

Millis durationOf(Node node, Millis otherwise)
{
    return node ? *parseDuration(textOf(node)) : otherwise;
}

TopicPartition partitionOf(Node step)
{
    return {textOf(step["topic"]), step["partition"].value_or(0)};
}

Change topicChange(Node step)
{
    if (const std::optional<bool> isOpen = step["transaction_open"].value<bool>())
        return [at = partitionOf(step), isOpen, hangs = step["hangs"].value_or(false)](
                   SimulatedCluster &cluster) { cluster.setTransactionOpen(at, *isOpen, hangs); };
    if (step["retention"])
        return [topic = textOf(step["topic"]), retention = durationOf(step["retention"], {})](
                   SimulatedCluster &cluster) { cluster.setRetention(topic, retention); };
    return [at = partitionOf(step), partitions = step["partitions"].value<int>(),
            isOne = bool(step["partition"]),
            rate = step["rate"].value_or(0.0)](SimulatedCluster &cluster) {
        if (partitions)
            cluster.setPartitions(at.topic, *partitions);
        if (isOne)
            cluster.setProduceRate(at, rate);
        else
            cluster.setProduceRate(at.topic, rate);
    };
}

Change groupFault(Node step)
{
    const QString name = textOf(step["group"]);
    const TopicPartition at = partitionOf(step);
    if (const std::optional<bool> isStuck = step["stuck"].value<bool>())
        return [=](SimulatedCluster &cluster) { cluster.group(name).setStuck(at, *isStuck); };
    if (const std::optional<int> member = step["member"].value<int>())
        return [=, speed = step["speed"].value_or(1.0)](SimulatedCluster &cluster) {
            cluster.group(name).setMemberSpeed(*member, speed);
        };
    if (const std::optional<double> rate = step["rate_each"].value<double>())
        return [=](SimulatedCluster &cluster) { cluster.group(name).setRateEach(*rate); };
    if (step["churn"])
        return [name, period = durationOf(step["churn"], {})](SimulatedCluster &cluster) {
            cluster.group(name).setChurn(period);
        };
    if (step["poll_interval"])
        return [name, limit = durationOf(step["poll_interval"], {}),
                batch = durationOf(step["batch_time"], {})](SimulatedCluster &cluster) {
            cluster.group(name).setOverrun(limit, batch);
        };
    if (const std::optional<bool> isUp = step["coordinator_up"].value<bool>())
        return [=](SimulatedCluster &cluster) { cluster.group(name).setCoordinatorUp(*isUp); };
    if (const std::optional<qint64> back = step["commit_back"].value<int64_t>())
        return [=](SimulatedCluster &cluster) { cluster.group(name).rewind(*back); };
    if (const std::optional<qint64> beyond = step["commit_past_end"].value<int64_t>(); beyond > 0)
        return [=](SimulatedCluster &cluster) { cluster.commitAtEnd(name, at, *beyond); };
    return [name](SimulatedCluster &cluster) { cluster.commitAllAtEnd(name); };
}

Change appChange(Node step)
{
    const QString name = textOf(step["group"]);
    if (step["quota"])
        return
            [name, rate = double(*parseBytes(textOf(step["quota"])))](SimulatedCluster &cluster) {
                cluster.group(name).setClientId(name);
                cluster.quotas.consumers[{.client = QuotaEntity::Part::named(name)}] = rate;
            };
    if (const std::optional<int> failed = step["failed"].value<int>())
        return [=](SimulatedCluster &cluster) { setFailed(cluster, name, *failed); };
    return
        [name, isConnector = textOf(step["runs_as"]) == u"connector"](SimulatedCluster &cluster) {
            cluster.apps[name] = {isConnector ? SimulatedApp::Connector : SimulatedApp::Deployment};
            if (!isConnector)
                cluster.group(name).setNetwork(podNetwork);
        };
}

Change brokerChange(Node step)
{
    if (step["disk_free"])
        return [broker = step["broker"].value_or(1),
                bytes = *parseBytes(textOf(step["disk_free"]))](SimulatedCluster &cluster) {
            cluster.setDiskFree(broker, bytes);
        };
    using enum SimulatedCluster::BrokerHealth;
    const QString word = textOf(step["health"]);
    return [broker = step["broker"].value_or(1), health = word == u"down"   ? Down
                                                          : word == u"slow" ? Slow
                                                                            : Well](
               SimulatedCluster &cluster) { cluster.setBrokerHealth(broker, health); };
}

Change groupChange(Node step)
{
    const QString kind = textOf(step["kind"]);
    const SimulatedCluster::Consumers consumers{
        .members = step["members"].value_or(0),
        .rateEach = step["rate_each"].value_or(0.0),
        .commitInterval = durationOf(step["commit_interval"], 5s),
        .protocol = kind == u"consumer" ? GroupProtocol::Consumer : GroupProtocol::Classic,
        .joins = kind != u"memberless"};
    return [group = textOf(step["group"]), topics = textOf(step["reads"]).split(u' '), consumers](
               SimulatedCluster &cluster) { cluster.setConsumers(group, topics, consumers); };
}

Change changeOf(Node step)
{
    if (step["quota"] || step["failed"] || step["runs_as"])
        return appChange(step);
    if (step["group"])
        return step["reads"] ? groupChange(step) : groupFault(step);
    if (step["topic"])
        return topicChange(step);
    if (step["commit_retention"])
        return [retention = durationOf(step["commit_retention"], {})](SimulatedCluster &cluster) {
            cluster.commitRetention = retention;
        };
    if (step["broker"])
        return brokerChange(step);
    return [reachable = step["reachable"].value_or(true)](SimulatedCluster &cluster) {
        cluster.setReachable(reachable);
    };
}

toml::table readScript(const QString &path)
{
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    return *tomlvalues::parseToml(file.readAll(), path, 1);
}

} // namespace

QStringList scenarioNames()
{
    QStringList names;
    for (const QFileInfo &file : QDir(u":/drills"_s).entryInfoList(QDir::Files, QDir::Name))
        names << file.completeBaseName();
    return names;
}

// Scripts are built in and every one is run by the tests, so they are not checked here.
Result<Scenario> loadScenario(const QString &name)
{
    if (!scenarioNames().contains(name)) {
        return Failure{Tr::tr("There is no drill named \"%1\".").arg(name),
                       Tr::tr("Drills: %1.").arg(scenarioNames().join(u", "_s))};
    }
    const toml::table script = readScript(u":/drills/%1.toml"_s.arg(name));
    const toml::table cluster = readScript(u":/drills/common/cluster.toml"_s);
    Scenario scenario{.summary = textOf(script["summary"]),
                      .seed = quint64(script["seed"].value_or(1)),
                      .noise = cluster["noise"].value_or(0.0),
                      .opensAt = durationOf(script["opens_at"], 0ms)};
    for (const toml::table *part : {&cluster, &script}) {
        for (const toml::node &entry : *(*part)["steps"].as_array()) {
            const Node step(entry);
            scenario.steps.push_back({durationOf(step["at"], 0ms), changeOf(step)});
        }
    }
    std::ranges::stable_sort(scenario.steps, {}, &Scenario::Step::at);
    return scenario;
}

} // namespace lagwarden::drill
