// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Quarantine that packs, encrypts and reads the records' contents.
#include "core/base/text.h"
#include "core/remedy/quarantine/quarantine.h"
#include "core/store/database.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QFile>

namespace lagwarden {
namespace {

QCborValue packBytes(const Record::Bytes &bytes)
{
    return bytes.size ? QCborValue(bytes.kept) : QCborValue(nullptr);
}

Record::Bytes unpackBytes(const QCborValue &value)
{
    return value.isByteArray() ? Record::Bytes::of(value.toByteArray()) : Record::Bytes();
}

} // namespace

QByteArray packRecord(const Record &record)
{
    QCborArray headers;
    for (const auto &[name, value] : record.headers)
        headers.append(QCborArray{name, packBytes(value)});
    return QCborArray{packBytes(record.key), packBytes(record.value), headers}
        .toCborValue()
        .toCbor();
}

Record unpackRecord(const QByteArray &packed)
{
    const QCborArray parts = QCborValue::fromCbor(packed).toArray();
    Record record{.key = unpackBytes(parts.at(0)), .value = unpackBytes(parts.at(1))};
    const QCborArray headers = parts.at(2).toArray();
    for (const QCborValue header : headers)
        record.headers.emplace_back(header[0].toByteArray(), unpackBytes(header[1]));
    return record;
}

QByteArray digestOf(const Record &record)
{
    return QCryptographicHash::hash(packRecord(record), QCryptographicHash::Sha256);
}

Result<SealingKey> Quarantine::keyNamed(const QString &name)
{
    if (const auto known = m_keys.find(name); known != m_keys.end())
        return known->second;
    Result<SealingKey> key = SealingKey::load(name);
    if (key)
        m_keys[name] = *key;
    return key;
}

/// The file's latest key or, where the keychain has lost that one, a new one.
Result<SealingKey> Quarantine::currentKey()
{
    QString name;
    if (const Result<> found = read([&] {
            name = m_database->scalar(u"SELECT name FROM keys ORDER BY rowid DESC"_s).toString();
        });
        !found)
        return found.failure();
    if (Result<SealingKey> key = name.isEmpty() ? Failure() : keyNamed(name))
        return key;
    Result<SealingKey> key = SealingKey::create();
    if (!key)
        return key;
    const Result<> stored =
        change([&] { m_database->run(u"INSERT INTO keys VALUES(?)"_s, {key->name()}); });
    return stored ? key : stored.failure();
}

void Quarantine::encryptStored()
{
    if (!QFile::exists(path()) || std::exchange(m_hasTriedStored, true))
        return;
    std::vector<std::pair<QString, qint64>> rows;
    std::ignore = read([&] {
        for (const QString &table : {u"contents"_s, u"repairs"_s}) {
            for (QSqlQuery &row = m_database->run(
                     u"SELECT id FROM %1 JOIN records USING(id) JOIN skips USING(change)"
                     " WHERE key_name IS NULL AND ifnull(drill, '') = ''"_s.arg(table));
                 row.next();)
                rows.emplace_back(table, row.value(0).toLongLong());
        }
    });
    const Result<SealingKey> key = rows.empty() ? Failure() : currentKey();
    if (!key)
        return;
    // What fails stays readable as it is, and is tried at the next start.
    std::ignore = change([&] {
        for (const auto &[table, id] : rows) {
            const QVariant plain = m_database->scalar(
                u"SELECT content FROM %1 WHERE id = ? AND key_name IS NULL"_s.arg(table), {id});
            if (const Result<QByteArray> sealed = key->seal(plain.toByteArray());
                sealed && !plain.isNull())
                m_database->run(
                    u"UPDATE %1 SET content = ?, key_name = ? WHERE id = ?"_s.arg(table),
                    {*sealed, key->name(), id});
        }
    });
}

Result<> Quarantine::repair(const Quarantined &entry, const std::optional<Record> &repaired,
                            const QString &who)
{
    if (repaired && digestOf(*repaired) == entry.digest)
        return Failure{Tr::tr("That is the record as it was.")};
    bool isDrill = false;
    bool isUnencrypted = false; // The operator has then agreed to that, for want of a keychain.
    if (Result<> found = read([&] {
            isDrill =
                !m_database->scalar(u"SELECT drill FROM skips WHERE change = ?"_s, {entry.change})
                     .toString()
                     .isEmpty();
            isUnencrypted =
                !m_database
                     ->scalar(u"SELECT 1 FROM contents WHERE id = ? AND key_name IS NULL"_s,
                              {entry.id})
                     .isNull();
        });
        !found)
        return found;
    const Result<SealingKey> key = repaired && !isDrill ? currentKey() : Failure();
    if (repaired && !key && !isDrill && !isUnencrypted)
        return key.failure();
    const QByteArray plain = repaired ? packRecord(*repaired) : QByteArray();
    const Result<QByteArray> stored = key ? key->seal(plain) : plain;
    if (!stored)
        return stored.failure();
    bool isOwed = false;
    Result<> changed = change([&] {
        isOwed =
            entry.isOwed()
            && !m_database
                    ->scalar(
                        u"SELECT 1 FROM records WHERE id = ? AND state IN ('owed', 'unsure')"_s,
                        {entry.id})
                    .isNull();
        if (isOwed && repaired)
            m_database->run(
                u"INSERT OR REPLACE INTO repairs VALUES(?, ?, ?, ?, ?)"_s,
                {entry.id, *stored, key ? key->name() : QVariant(), digestOf(*repaired), who});
        else if (isOwed)
            m_database->run(u"DELETE FROM repairs WHERE id = ?"_s, {entry.id});
    });
    return changed && !isOwed ? Failure{Tr::tr("Record %1 is no longer owed.").arg(entry.id)}
                              : changed;
}

Result<Record> Quarantine::content(qint64 id, Version version)
{
    QByteArray packed;
    QString keyName;
    const Result<> outcome = read([&] {
        QSqlQuery &row =
            m_database->run(u"SELECT content, key_name FROM %1 WHERE id = ?"_s.arg(
                                version == Version::Repaired ? u"repairs"_s : u"contents"_s),
                            {id});
        if (row.next())
            std::tie(packed, keyName) =
                std::pair(row.value(0).toByteArray(), row.value(1).toString());
    });
    if (!outcome)
        return outcome.failure();
    if (keyName.isEmpty())
        return unpackRecord(packed);
    const Result<SealingKey> key = keyNamed(keyName);
    if (!key)
        return Failure{Tr::tr("The copy is encrypted, and its key cannot be had."),
                       key.failure().what};
    const std::optional<QByteArray> plain = key->unseal(packed);
    return plain ? Result(unpackRecord(*plain)) : Failure{Tr::tr("The encrypted copy is damaged.")};
}

} // namespace lagwarden
