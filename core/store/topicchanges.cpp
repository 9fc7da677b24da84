// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/topicchanges.h"

#include "core/base/text.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

/// Gives each setting that differs, with its old and new value. Null is the broker's default.
QJsonObject changedSettings(const QMap<QString, QString> &before, const QMap<QString, QString> &now)
{
    const auto valueIn = [](const QMap<QString, QString> &settings, const QString &name) {
        return settings.contains(name) ? QJsonValue(settings[name].left(200)) : QJsonValue();
    };
    QJsonObject changed;
    for (const QString &name : before.keys() + now.keys()) {
        if (valueIn(before, name) != valueIn(now, name))
            changed[name] = QJsonArray{valueIn(before, name), valueIn(now, name)};
    }
    return changed;
}

} // namespace

/// The mark goes where the record was written, which may be long before it was found.
void TopicChanges::noteSchemas(const GroupLag &group, Millis at, Events &events)
{
    for (const Finding &finding : group.findings) {
        std::vector<std::pair<const NewSchema *, TopicPartition>> found;
        for (const SuspectReport &report : finding.reports) {
            for (const NewSchema &schema : report.newSchemas)
                found.emplace_back(&schema, report.partition);
        }
        std::ranges::sort(found, {}, [at](const auto &one) { return one.first->at.value_or(at); });
        for (const auto &[schema, id] : found) {
            if (m_topics[id.topic].schemas.insert(schema->id).second)
                events.push_back({std::min(schema->at.value_or(at), at),
                                  events::topic,
                                  group.name,
                                  {{u"topic"_s, id.topic},
                                   {u"schema"_s, schema->id},
                                   {u"partition"_s, id.partition},
                                   {u"offset"_s, schema->offset}}});
        }
    }
}

void TopicChanges::note(const GroupLag &group, Millis at, Events &events)
{
    noteSchemas(group, at, events);
    auto row = group.partitions.begin();
    for (const TopicLag &topic : group.topics) {
        Seen &seen = m_topics[topic.name];
        const auto before = qint64(seen.leaders.size());
        int moved = 0;
        std::set<int> leaders;
        for (; row != group.partitions.end()
               && (row->id.topic.isSharedWith(topic.name) || row->id.topic == topic.name);
             ++row) {
            // A commit can name a partition that does not exist.
            if (!row->end && !row->leader)
                continue;
            seen.leaders.resize(std::max(seen.leaders.size(), size_t(row->id.partition) + 1));
            std::optional<int> &leader = seen.leaders[row->id.partition];
            if (leader && row->leader && leader != row->leader) {
                ++moved;
                leaders.insert(*row->leader);
            }
            leader = row->leader ? row->leader : leader;
        }
        const auto tell = [&](QJsonObject values) {
            values[u"topic"] = topic.name;
            events.push_back({at, events::topic, group.name, values});
        };
        if (before > 0 && std::ssize(seen.leaders) > before && row[-1].added)
            tell({{u"partitions"_s, QJsonArray{before, qint64(seen.leaders.size())}}});
        if (moved > 0) {
            QJsonArray brokers;
            for (const int broker : leaders)
                brokers.append(broker);
            tell({{u"leaders_moved"_s, moved}, {u"brokers"_s, brokers}});
        }
        if (seen.overrides && topic.overrides && seen.overrides != topic.overrides)
            tell({{u"settings"_s, changedSettings(*seen.overrides, *topic.overrides)}});
        if (topic.overrides)
            seen.overrides = topic.overrides;
    }
    if (m_topics.size() > group.topics.size() && group.fault == Fault::None)
        std::erase_if(m_topics, [&group](const auto &entry) {
            return !std::ranges::binary_search(group.topics, entry.first, {}, &TopicLag::name);
        });
}

} // namespace lagwarden
