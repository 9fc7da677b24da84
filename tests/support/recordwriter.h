// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"
#include "tests/support/kafkahandle.h"

namespace lagwarden::testing {

/// Writes records of a test's own making. A failure is fatal.
class RecordWriter
{
public:
    struct Draft
    {
        std::optional<Millis> stamp;
        QByteArray key;
        QByteArray value;
        QByteArray traceHeader;
    };

    explicit RecordWriter(const QString &bootstrap, const QString &transactionalId = {},
                          const std::map<QString, QString> &more = {});

    void write(const TopicPartition &partition, int count,
               const std::function<Draft(int)> &draft = {});
    void beginTransaction();
    void endTransaction(bool commits);
    /// False if the producer has been fenced.
    bool tryToCommit();

private:
    KafkaHandle m_handle;
};

} // namespace lagwarden::testing
