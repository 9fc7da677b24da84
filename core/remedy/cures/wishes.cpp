// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/wishes.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "core/remedy/quarantine/quarantineviews.h"

namespace lagwarden {
namespace {

template<typename T, typename Convert = std::identity>
Result<QJsonValue> jsonOf(const Result<T> &value, const Convert &convert = {})
{
    return value ? Result(QJsonValue(convert(*value))) : value.failure();
}

Result<QJsonValue> readWish(const Wish &wish, const QString &text)
{
    static const QRegularExpression noLimit(uR"(^\s*(for ?ever|unlimited|infinite|-1)\s*$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    switch (wish.type) {
    case Wish::Group:
        return jsonOf(checkGroupName(text), [&text](std::monostate) { return text; });
    case Wish::Topic:
        if (!isTopicName(text.trimmed()))
            return Failure{Tr::tr("\"%1\" is not a topic's name.").arg(shortened(text, 60))};
        return QJsonValue(text.trimmed());
    case Wish::Whole:
        return jsonOf(parseWhole(text, int(wish.least), int(wish.most)));
    case Wish::Count:
        if (const Result<double> count = parseCount(text);
            !count || (*count >= wish.least && *count <= wish.most))
            return jsonOf(count);
        return Failure{
            Tr::tr("It must be from %1 to %2.").arg(formatRate(wish.least), formatRate(wish.most))};
    case Wish::Span:
        if (const Result<Millis> span = parseDuration(text);
            !span || (toSeconds(*span) >= wish.least && toSeconds(*span) <= wish.most))
            return jsonOf(span, toSeconds);
        return Failure{Tr::tr("It must be from %1 to %2.")
                           .arg(spellInLargestUnit(fromSeconds(wish.least)),
                                spellInLargestUnit(fromSeconds(wish.most)))};
    case Wish::KeepTime:
        return text.contains(noLimit)
                   ? QJsonValue(-1)
                   : jsonOf(parseDuration(text), [](Millis span) { return qint64(span.count()); });
    case Wish::KeepSize:
        return text.contains(noLimit) ? QJsonValue(-1) : jsonOf(parseBytes(text));
    case Wish::RecordIds:
        return jsonOf(parseRecordIds(text), spellRecordIds);
    case Wish::Flag:
        return QJsonValue(true);
    case Wish::Text:
        break;
    }
    return QJsonValue(text);
}

} // namespace

QString Wish::key() const
{
    return QString(name).replace(u'-', u'_') + (type == Span ? u"_s"_s : QString());
}

Result<QJsonObject> readWishes(const std::vector<Wish> &wishes, const TypedWishes &typed,
                               bool areOptions)
{
    QJsonObject asked;
    for (const Wish &wish : wishes) {
        const QString name = areOptions ? u"--"_s + wish.name : wish.label;
        const QString text = typed.contains(wish.name) ? typed.at(wish.name) : QString();
        if (text.isEmpty() && wish.hint.isEmpty() && wish.type != Wish::Flag)
            return Failure{
                (areOptions ? Tr::tr("%1 is needed.") : Tr::tr("Fill in \"%1\".")).arg(name)};
        if (text.isEmpty())
            continue;
        const Result<QJsonValue> value = readWish(wish, text);
        if (!value)
            return Failure{Tr::tr("%1: %2").arg(name, value.failure().what), value.failure().next};
        asked[wish.key()] = *value;
    }
    return asked;
}

} // namespace lagwarden
