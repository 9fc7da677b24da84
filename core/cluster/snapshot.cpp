// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/snapshot.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {

std::set<QString> Group::topics() const
{
    std::set<QString> names;
    const QString *last = nullptr;
    const auto add = [&](const QString &topic) {
        if (!last || *last != topic)
            last = &*names.insert(topic).first;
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

QString stateName(GroupState state)
{
    switch (state) {
    case GroupState::Empty:
        return u"Empty"_s;
    case GroupState::Stable:
        return u"Stable"_s;
    case GroupState::PreparingRebalance:
        return u"PreparingRebalance"_s;
    case GroupState::CompletingRebalance:
        return u"CompletingRebalance"_s;
    case GroupState::Reconciling:
        return u"Reconciling"_s;
    case GroupState::Dead:
        return u"Dead"_s;
    case GroupState::Unknown:
        break;
    }
    return u"Unknown"_s;
}

QString protocolName(GroupProtocol protocol)
{
    switch (protocol) {
    case GroupProtocol::Classic:
        return u"Classic"_s;
    case GroupProtocol::Consumer:
        return u"Consumer"_s;
    case GroupProtocol::Unknown:
        break;
    }
    return u"Unknown"_s;
}

} // namespace lagwarden
