// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/runbook.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "core/runbook/itemtables.h"

#include <QUrl>

#include <algorithm>

namespace lagwarden {

using namespace tomlvalues;

namespace {

Result<> readValue(QString &field, const toml::node &node)
{
    return assign(field, textOf(node));
}

Result<> readValue(bool &field, const toml::node &node)
{
    return assign(field, flagOf(node));
}

Result<> readValue(QStringList &field, const toml::node &node)
{
    return assign(field, listOf(node));
}

Result<> readValue(Runbook::Kind &field, const toml::node &node)
{
    const Result<int> kind = choiceOf(node, runbookKinds());
    if (!kind)
        return kind.failure();
    field = Runbook::Kind(*kind);
    return {};
}

template<typename T>
Result<> readValue(std::optional<T> &field, const toml::node &node)
{
    const Result<QString> text = numberOrTextOf(node);
    if (!text)
        return text.failure();
    if constexpr (std::is_same_v<T, Millis>)
        return assign(field, parseDuration(*text));
    else if constexpr (std::is_same_v<T, int>)
        return assign(field, parseWhole(*text, 1, 100'000));
    else
        return assign(field, parseCount(*text));
}

Result<> checkLinks(const QStringList &links)
{
    for (const QString &link : links) {
        const QUrl url(link, QUrl::StrictMode);
        if (!url.isValid() || url.host().isEmpty()
            || (url.scheme() != u"https" && url.scheme() != u"http"))
            return Failure{Tr::tr("\"%1\" is not a web address.").arg(link),
                           Tr::tr("A link begins with https:// or http://.")};
    }
    return {};
}

Result<> readRunbookSetting(Runbook &runbook, const QString &key, const toml::node &node)
{
    const auto field = std::ranges::find(runbookFields(), key, &RunbookField::key);
    if (field == runbookFields().end()) {
        QStringList keys;
        for (const RunbookField &known : runbookFields())
            keys << known.key;
        return Failure{Tr::tr("There is no setting \"%1\".").arg(key),
                       Tr::tr("The settings are %1.").arg(keys.join(u", "_s))};
    }
    if (key.endsWith(u"_command") && !node.is_array())
        return Failure{Tr::tr("A command is a list: the program, then each argument."),
                       Tr::tr("For example: [\"kubectl\", \"scale\", \"--replicas=0\"].")};
    Result<> read =
        std::visit([&](auto member) { return readValue(runbook.*member, node); }, field->member);
    if (read && key == u"links")
        return checkLinks(runbook.links);
    return read && key == u"group" ? checkGroupName(runbook.group) : read;
}

Result<> readQuerySetting(RunbookQuery &query, const QString &key, const toml::node &node)
{
    for (const auto &[name, field] : {std::pair(u"name"_s, &query.name),
                                      {u"promql"_s, &query.promql},
                                      {u"unit"_s, &query.unit},
                                      {u"item"_s, &query.item}}) {
        if (key == name)
            return assign(*field, textOf(node));
    }
    if (key != u"bad_above" && key != u"bad_below")
        return Failure{
            Tr::tr("A query has no setting \"%1\".").arg(key),
            Tr::tr("Its settings are name, promql, unit, item, bad_above and bad_below.")};
    std::optional<double> &limit = key == u"bad_above" ? query.badAbove : query.badBelow;
    limit = node.value<double>();
    return limit ? Result<>() : readValue(limit, node);
}

Result<std::vector<RunbookQuery>> readQueries(const toml::node &node, const QString &origin)
{
    constexpr size_t max = 4;
    if (!node.is_array_of_tables())
        return located(origin, node.source(),
                       {Tr::tr("Begin each query with the line [[query]].")});
    std::vector<RunbookQuery> queries;
    for (const toml::node &table : *node.as_array()) {
        if (queries.size() == max)
            return located(origin, table.source(),
                           {Tr::tr("A runbook may have at most %1 queries.").arg(max)});
        RunbookQuery &query = queries.emplace_back();
        for (const auto &[key, value] : *table.as_table()) {
            if (const Result<> read = readQuerySetting(query, keyName(key), value); !read)
                return located(origin, value.source(), read.failure());
        }
        query.name = query.name.simplified().left(60);
        query.unit = query.unit.simplified().left(12);
        if (query.name.isEmpty() || query.promql.trimmed().isEmpty())
            return located(origin, table.source(),
                           {Tr::tr("A query needs a name and its promql.")});
    }
    return queries;
}

} // namespace

const std::vector<RunbookField> &runbookFields()
{
    static const std::vector<RunbookField> fields{
        {u"group"_s, Tr::tr("Group"), &Runbook::group},
        {u"cluster"_s, Tr::tr("Only on cluster"), &Runbook::cluster},
        {u"business_owner"_s, Tr::tr("Business owner"), &Runbook::businessOwner},
        {u"technical_owner"_s, Tr::tr("Technical owner"), &Runbook::technicalOwner},
        {u"kafka_owner"_s, Tr::tr("Kafka owner"), &Runbook::kafkaOwner},
        {u"downstream_owner"_s, Tr::tr("Downstream owner"), &Runbook::downstreamOwner},
        {u"kind"_s, Tr::tr("Kind"), &Runbook::kind},
        {u"protected"_s, Tr::tr("Protected: money, orders or stock"), &Runbook::isProtected},
        {u"order_matters"_s, Tr::tr("Order matters"), &Runbook::orderMatters},
        {u"normal_rate"_s, Tr::tr("Normal production, /s"), &Runbook::normalRate},
        {u"peak_rate"_s, Tr::tr("Peak production, /s"), &Runbook::peakRate},
        {u"consumer_rate"_s, Tr::tr("One consumer's rate, /s"), &Runbook::consumerRate},
        {u"downstream_limit"_s, Tr::tr("Downstream limit, /s"), &Runbook::downstreamLimit},
        {u"normal_consumers"_s, Tr::tr("Normal consumers"), &Runbook::normalConsumers},
        {u"most_consumers"_s, Tr::tr("Most consumers"), &Runbook::maxConsumers},
        {u"members_per_replica"_s, Tr::tr("Members per replica"), &Runbook::membersPerReplica},
        {u"delay_sla"_s, Tr::tr("Delay SLA"), &Runbook::delaySla},
        {u"commit_interval"_s, Tr::tr("Commit interval"), &Runbook::commitInterval},
        {u"stop_command"_s, Tr::tr("Command to stop"), &Runbook::stopCommand},
        {u"start_command"_s, Tr::tr("Command to start"), &Runbook::startCommand},
        {u"scale_command"_s, Tr::tr("Command to scale"), &Runbook::scaleCommand},
        {u"links"_s, Tr::tr("Links"), &Runbook::links},
    };
    return fields;
}

const QStringList &runbookKinds()
{
    static const QStringList kinds{u"plain"_s, u"flink"_s, u"spark"_s, u"streams"_s, u"connect"_s};
    return kinds;
}

Result<Runbook> parseRunbook(const QString &toml, const QString &origin)
{
    const Result<toml::table> table = parseToml(toml.toUtf8(), origin, 1);
    if (!table)
        return table.failure();
    Runbook runbook;
    QStringList keys;
    for (const auto &[key, node] : *table) {
        const QString name = keyName(key);
        if (keys.contains(name))
            return located(origin, node.source(), {Tr::tr("\"%1\" is set twice.").arg(name)});
        keys << name;
        if (name == u"item") {
            if (const Result<> read = assign(runbook.items, readItems(node, origin)); !read)
                return read.failure();
        } else if (name == u"query") {
            if (const Result<> read = assign(runbook.queries, readQueries(node, origin)); !read)
                return read.failure();
        } else if (name != u"version") {
            if (const Result<> read = readRunbookSetting(runbook, name, node); !read)
                return located(origin, node.source(), read.failure());
        }
    }
    if (runbook.group.isEmpty())
        return Failure{Tr::tr("%1 does not name its group.").arg(origin),
                       Tr::tr("Add the line: group = \"NAME\"")};
    return runbook;
}

} // namespace lagwarden
