// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/grid.h"
#include "core/store/sample.h"

namespace lagwarden {

/// Holds the rebuilt stretches that nobody watched, and adds them to what is read from a history
/// file. They stay in memory, as the cluster has them still, and an incident takes its own copy.
class RebuiltHistory
{
public:
    /// Keeps what lies outside `watched`, which is in order of time, and is not here already.
    void add(const QString &group, const Excerpt &past, const std::vector<TimeRange> &watched);

    void fill(Grid &grid) const;
    void fill(Excerpt &excerpt, const ExcerptQuery &query) const;
    void fill(Events &events, const QString &group) const;

    /// Past this size, the groups that were rebuilt first are dropped.
    static constexpr qsizetype maxBytes = 64'000'000;

private:
    struct Packed
    {
        Millis begin{};
        std::shared_ptr<const std::vector<RowKey>> rows;
        QByteArray cells;
        QByteArray groupSample;
    };
    struct Past
    {
        std::map<Millis, Packed> samples; ///< The key is the sample's end.
        Events events;                    ///< They are in order of time.
        std::vector<TimeRange> ranges;    ///< Those whose backlog is known.
        qsizetype bytes = 0;
    };

    void dropOldest();
    bool fillsGap(const Event &event, const QString &group) const;

    std::map<QString, Past> m_groups;
    QStringList m_order;
};

} // namespace lagwarden
