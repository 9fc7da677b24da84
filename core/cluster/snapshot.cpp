// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/snapshot.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <array>

namespace lagwarden {

namespace {

constexpr std::array<std::pair<GroupState, QLatin1StringView>, 8> stateNames{{
    {GroupState::Empty, "Empty"_L1},
    {GroupState::Stable, "Stable"_L1},
    {GroupState::PreparingRebalance, "PreparingRebalance"_L1},
    {GroupState::CompletingRebalance, "CompletingRebalance"_L1},
    {GroupState::Assigning, "Assigning"_L1},
    {GroupState::Reconciling, "Reconciling"_L1},
    {GroupState::NotReady, "NotReady"_L1},
    {GroupState::Dead, "Dead"_L1},
}};

bool isAllQuotes(const QString &text)
{
    return std::ranges::all_of(text, [](QChar letter) { return letter == u'"'; });
}

} // namespace

std::set<QString> Group::topics() const
{
    std::set<QString> names;
    const QString *last = nullptr;
    const auto add = [&](const QString &topic) {
        if (!last || !(last->isSharedWith(topic) || *last == topic))
            names.insert(topic);
        last = &topic;
    };
    for (const auto &[partition, commit] : commits)
        add(partition.topic);
    if (members) {
        for (const Member &member : *members) {
            for (const TopicPartition &partition : member.assignment)
                add(partition.topic);
        }
    }
    return names;
}

bool isTopicName(const QString &name)
{
    static const QRegularExpression legal(uR"(\A[a-zA-Z0-9._-]{1,249}\z)"_s);
    return name.contains(legal);
}

QString groupNameOf(const QString &id)
{
    return isAllQuotes(id) ? id + u"\"\""_s : id;
}

QString groupIdOf(const QString &name)
{
    return name.size() >= 2 && isAllQuotes(name) ? name.chopped(2) : name;
}

GroupState stateNamed(QAnyStringView name)
{
    for (const auto &[state, spelling] : stateNames) {
        if (QAnyStringView::compare(name, spelling, Qt::CaseInsensitive) == 0)
            return state;
    }
    return GroupState::Unknown;
}

QString stateName(GroupState state)
{
    const auto found = std::ranges::find(stateNames, state, [](auto &one) { return one.first; });
    return found == stateNames.end() ? u"Unknown"_s : found->second;
}

QString protocolName(GroupProtocol protocol)
{
    switch (protocol) {
    case GroupProtocol::Classic:
        return u"Classic"_s;
    case GroupProtocol::Consumer:
        return u"Consumer"_s;
    case GroupProtocol::Streams:
        return u"Streams"_s;
    case GroupProtocol::Share:
        return u"Share"_s;
    case GroupProtocol::Workers:
    case GroupProtocol::Other:
    case GroupProtocol::Unknown:
        break;
    }
    return u"Unknown"_s;
}

} // namespace lagwarden
