// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <thread>

namespace lagwarden::bench {

/// Stable groups on one real broker, each with one member on ten partitions of a topic of its own.
/// A tenth are written to and commit every 5 s, a twentieth are stalled with a backlog, and the
/// rest have caught up. It speaks Kafka's protocol itself, as so many real clients would leave no
/// processor for what is measured. Members outlive it by up to half an hour.
class Crowd
{
public:
    static constexpr int partitionsEach = 10;

    /// Takes over from an earlier one on the same broker.
    Crowd(const QString &broker, int groups);

    static QString groupName(int number) { return QString("group-%1").arg(number); }
    /// Gives the groups from `first` to before `last` commits on two of the first `topics` topics
    /// each, and no members. Those on the busy topics fall behind.
    static void addGroupsWithoutMembers(const QString &broker, int first, int last, int topics);

private:
    std::jthread m_thread;
};

} // namespace lagwarden::bench
