// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/partitioners.h"

#include <QtEndian>

namespace lagwarden {
namespace {

quint32 murmur2Of(const QByteArray &key)
{
    constexpr quint32 kafkaSeed = 0x9747b28c;
    constexpr quint32 mix = 0x5bd1e995;
    quint32 hash = kafkaSeed ^ quint32(key.size());
    const qsizetype tail = key.size() / 4 * 4;
    for (qsizetype at = 0; at < tail; at += 4) {
        const quint32 word = qFromLittleEndian<quint32>(key.constData() + at) * mix;
        hash = (hash * mix) ^ ((word ^ (word >> 24)) * mix);
    }
    for (qsizetype at = tail; at < key.size(); ++at)
        hash ^= quint32(quint8(key[at])) << (8 * (at - tail));
    if (tail < key.size())
        hash *= mix;
    hash = (hash ^ (hash >> 13)) * mix;
    return (hash ^ (hash >> 15)) & 0x7fffffff;
}

quint32 crc32Of(const QByteArray &key)
{
    quint32 crc = 0xffffffff;
    for (const char byte : key) {
        crc ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
    }
    return ~crc;
}

/// Sarama takes the hash for a signed number, and drops the sign.
quint32 fnv1aOf(const QByteArray &key)
{
    quint32 hash = 0x811c9dc5;
    for (const char byte : key)
        hash = (hash ^ quint8(byte)) * 0x01000193;
    return qint32(hash) < 0 ? 0 - hash : hash;
}

} // namespace

QString codeOf(Partitioner partitioner)
{
    constexpr std::array codes{"murmur2", "crc32", "fnv1a"};
    return QString::fromLatin1(codes.at(size_t(partitioner)));
}

std::optional<Partitioner> partitionerNamed(const QString &code)
{
    for (const Partitioner partitioner : allPartitioners) {
        if (codeOf(partitioner) == code.trimmed().toLower().remove(u'-'))
            return partitioner;
    }
    return std::nullopt;
}

int partitionFor(Partitioner partitioner, const QByteArray &key, int partitions)
{
    constexpr std::array hashes{murmur2Of, crc32Of, fnv1aOf};
    return int(hashes.at(size_t(partitioner))(key) % quint32(partitions));
}

} // namespace lagwarden
