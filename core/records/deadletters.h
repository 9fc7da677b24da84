// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/shownrecord.h"

namespace lagwarden {

/// Why records were sent to a dead-letter topic, as the headers of Spring Kafka, Kafka Connect,
/// Kafka Streams or a skip tell. All of its texts are empty for records that have no such headers.
struct DeadLetterCause
{
    QString exception;
    QString message; ///< Its numbers are masked, so that one fault does not count as thousands.
    QString origin;  ///< The topic from which they came.
    QString reader;  ///< The group, or the connector and its stage.

    qint64 count = 0;
    std::optional<Millis> first;
    std::optional<Millis> last;
    ShownRecord example;

    /// Gives the exception without its package, and the message.
    QString text() const;
};

/// Counts dead letters by their cause, in bounded memory.
class DeadLetterTally
{
public:
    void add(const Record &record, const std::function<ShownRecord()> &show);
    /// The commonest comes first.
    std::vector<DeadLetterCause> causes() const;

    /// Past this many, new messages of an exception count together. Past twice that, all do.
    static constexpr size_t maxCauses = 200;

private:
    std::map<QStringList, DeadLetterCause> m_causes;
};

/// Looks for the dead-letter topics of these, under the names that are usual for them.
std::set<QString> findDeadLetterTopics(const QStringList &topics, ClusterInspector &inspector,
                                       const std::stop_token &stop);

} // namespace lagwarden
