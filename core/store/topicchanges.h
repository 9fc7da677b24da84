// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/store/event.h"

namespace lagwarden {

/// Notices changes to the partition counts, leaders, settings and schemas of one group's topics.
class TopicChanges
{
public:
    void note(const GroupLag &group, Millis at, Events &events);

private:
    struct Seen
    {
        std::vector<std::optional<int>> leaders; ///< There is one for each partition.
        std::optional<QMap<QString, QString>> overrides;
        std::set<QString> schemas;
    };

    void noteSchemas(const GroupLag &group, Millis at, Events &events);

    std::map<QString, Seen> m_topics;
};

} // namespace lagwarden
