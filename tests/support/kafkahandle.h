// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/handles.h"

#include <QString>

#include <map>

namespace lagwarden::testing {

using KafkaHandle = Owned<rd_kafka_t, rd_kafka_destroy>;

KafkaHandle openKafka(rd_kafka_type_t type, const QString &bootstrap,
                      const std::map<QString, QString> &properties = {});

} // namespace lagwarden::testing
