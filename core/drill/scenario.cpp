// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/scenario.h"

#include "core/base/duration.h"
#include "core/base/text.h"

#include <QDir>

#include <toml++/toml.h>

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

Change topicChange(Node step)
{
    return [topic = textOf(step["topic"]), partitions = step["partitions"].value<int>(),
            partition = step["partition"].value<int>(),
            rate = step["rate"].value_or(0.0)](SimulatedCluster &cluster) {
        if (partitions)
            cluster.setPartitions(topic, *partitions);
        if (partition)
            cluster.setProduceRate({topic, *partition}, rate);
        else
            cluster.setProduceRate(topic, rate);
    };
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
    if (step["topic"])
        return topicChange(step);
    if (step["group"])
        return groupChange(step);
    return [reachable = step["reachable"].value_or(true)](SimulatedCluster &cluster) {
        cluster.setReachable(reachable);
    };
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
    QFile file(u":/drills/%1.toml"_s.arg(name));
    if (!scenarioNames().contains(name) || !file.open(QIODevice::ReadOnly)) {
        return Failure{Tr::tr("There is no drill named \"%1\".").arg(name),
                       Tr::tr("Drills: %1.").arg(scenarioNames().join(u", "_s))};
    }
    const toml::table script = toml::parse(file.readAll().toStdString());
    Scenario scenario{.summary = textOf(script["summary"]),
                      .seed = quint64(script["seed"].value_or(1)),
                      .noise = script["noise"].value_or(0.0),
                      .opensAt = durationOf(script["opens_at"], 0ms)};
    for (const toml::node &entry : *script["steps"].as_array()) {
        const Node step(entry);
        scenario.steps.push_back({durationOf(step["at"], 0ms), changeOf(step)});
    }
    std::ranges::stable_sort(scenario.steps, {}, &Scenario::Step::at);
    return scenario;
}

} // namespace lagwarden::drill
