// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/wording.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

#include <QJsonArray>

namespace lagwarden::testing {

inline QString sharedAddress()
{
    return KafkaCluster::shared().bootstrap();
}

/// Writes records that are all stamped this long ago.
inline void writeAged(const TopicPartition &partition, int count, Millis age)
{
    RecordWriter(sharedAddress()).write(partition, count, [stamp = Instant::now().utc - age](int) {
        return RecordWriter::Draft{stamp, "key", "value"};
    });
}

inline CliRun statusOf(const QString &group, const QStringList &more = {},
                       const QString &bootstrap = sharedAddress())
{
    return runCli(QStringList{"status", "-b", bootstrap, "--group", group, "--json"} + more);
}

/// Of a group in the JSON of `status`, with spaces between.
inline QString findingCodes(const QJsonObject &group)
{
    QStringList codes;
    const QJsonArray findings = group["findings"].toArray();
    for (const QJsonValue finding : findings)
        codes << finding["code"].toString();
    return codes.join(' ');
}

inline auto having(FindingCode code)
{
    return [code](const GroupLag &group) { return group.finding(code) != nullptr; };
}

} // namespace lagwarden::testing
