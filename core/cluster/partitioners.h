// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <optional>

namespace lagwarden {

/// How the common producers place a key: Java's, librdkafka's and Sarama's defaults.
enum class Partitioner { Murmur2, Crc32, Fnv1a };

inline constexpr std::array allPartitioners{Partitioner::Murmur2, Partitioner::Crc32,
                                            Partitioner::Fnv1a};

QString codeOf(Partitioner partitioner);
std::optional<Partitioner> partitionerNamed(const QString &code);

int partitionFor(Partitioner partitioner, const QByteArray &key, int partitions);

} // namespace lagwarden
