// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/planfile.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QTextStream>

namespace lagwarden {
namespace {

/// Without this, a number that someone has edited into text would be read as another.
QString checksumOf(const QJsonObject &terms)
{
    const QByteArray text = QJsonDocument(terms).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(
        QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16));
}

} // namespace

QByteArray spellPlan(QJsonObject plan)
{
    if (plan.contains(u"terms"))
        plan[u"checksum"] = checksumOf(plan.value(u"terms").toObject());
    return QJsonDocument(plan).toJson();
}

Result<QJsonObject> readPlanFile(const QString &path)
{
    const Result<QByteArray> content = readFile(path, 100'000'000);
    if (!content)
        return content.failure();
    const QString name = QDir::toNativeSeparators(path);
    // Parsing takes memory by the value, and not by the byte. These counts are above those of a
    // plan for the most partitions, and are quick to take.
    if (content->count(',') > 3'000'000 || content->count('{') + content->count('[') > 500'000)
        return Failure{Tr::tr("%1 holds more values than any saved plan.").arg(name)};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(
        QStringConverter::encodingForData(*content) ? QTextStream(*content).readAll().toUtf8()
                                                    : *content,
        &error);
    if (document.isNull())
        return Failure{Tr::tr("%1 is not a saved plan: %2.").arg(name, error.errorString())};
    if (const QJsonValue terms = document[u"terms"];
        !terms.isUndefined() && document[u"checksum"] != checksumOf(terms.toObject()))
        return Failure{Tr::tr("%1 was edited after it was saved.").arg(name),
                       Tr::tr("Make a new plan, and save that.")};
    return document.object();
}

} // namespace lagwarden
