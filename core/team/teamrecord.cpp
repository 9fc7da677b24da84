// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/team/teamrecord.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace lagwarden {

using namespace Qt::StringLiterals;

QByteArray spellTeamRecord(const TeamRecord &record)
{
    return QJsonDocument(QJsonObject{{u"version"_s, teamFormatVersion},
                                     {u"kind"_s, record.kind},
                                     {u"subject"_s, record.subject},
                                     {u"at"_s, qint64(record.at.count())},
                                     {u"body"_s, record.body}})
        .toJson(QJsonDocument::Compact);
}

TeamLine parseTeamLine(const QByteArray &line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    const int version = json[u"version"].toInt();
    if (version > teamFormatVersion)
        return {TeamLine::Newer};
    // A file can have its size before all its bytes, and Qt would take the zeros within a text.
    if (version < 1 || line.contains('\0') || !json[u"kind"].isString()
        || !json[u"body"].isObject())
        return {TeamLine::Damaged};
    return {TeamLine::Sound,
            {json[u"kind"].toString(), json[u"subject"].toString(), teamTime(json[u"at"]),
             json[u"body"].toObject()}};
}

QString teamLineId(const QByteArray &line)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(line, QCryptographicHash::Sha256).first(16).toHex());
}

Millis teamTime(const QJsonValue &value)
{
    return std::clamp<Millis>(Millis(value.toInteger()), 0ms, 200 * 365 * 24h);
}

Millis orderAfter(Millis latest)
{
    return std::max(Instant::now().utc, latest + 1ms);
}

} // namespace lagwarden
