// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/parameters.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/cluster/snapshot.h"
#include "core/profile/profile.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

using Value = Arguments::Value;

template<typename T>
Result<Value> numberFrom(const Result<T> &value)
{
    if (!value)
        return value.failure();
    if constexpr (std::is_same_v<T, Millis>)
        return Value(double(value->count()));
    else
        return Value(double(*value));
}

Result<Value> readValue(const Parameter &parameter, const QString &text)
{
    static const QRegularExpression noLimit(uR"(^\s*(for ?ever|unlimited|infinite|-1)\s*$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression perSecond(uR"(\s*/\s*s(ec)?$)"_s);
    const auto isInRange = [&parameter](double value) {
        return value >= parameter.min && value <= parameter.max;
    };
    const QString outOfRange = Tr::tr("It must be from %1 to %2.");
    switch (parameter.type) {
    case Parameter::Group:
        if (const Result<> named = checkGroupName(text); !named)
            return named.failure();
        break;
    case Parameter::Topic:
        if (!isTopicName(text.trimmed()))
            return Failure{Tr::tr("\"%1\" is not a topic's name.").arg(shortened(text, 60))};
        return Value(text.trimmed());
    case Parameter::Partition:
        if (!isTopicName(text.section(u':', 0, 0).trimmed())
            || !parseWhole(text.section(u':', 1), 0, INT_MAX))
            return Failure{Tr::tr("\"%1\" does not name one partition.").arg(shortened(text, 60)),
                           Tr::tr("Write it like orders:7.")};
        break;
    case Parameter::Size:
        if (const Result<qint64> bytes = parseBytes(text.trimmed().remove(perSecond));
            !bytes || isInRange(double(*bytes)))
            return numberFrom(bytes);
        return Failure{outOfRange.arg(formatBytes(parameter.min), formatBytes(parameter.max))};
    case Parameter::Whole:
        return numberFrom(parseWhole(text, int(parameter.min), int(parameter.max)));
    case Parameter::Count:
        if (const Result<double> count = parseCount(text); !count || isInRange(*count))
            return numberFrom(count);
        return Failure{outOfRange.arg(formatRate(parameter.min), formatRate(parameter.max))};
    case Parameter::Span:
        if (const Result<Millis> span = parseDuration(text); !span || isInRange(toSeconds(*span)))
            return numberFrom(span);
        return Failure{outOfRange.arg(spellInLargestUnit(fromSeconds(parameter.min)),
                                      spellInLargestUnit(fromSeconds(parameter.max)))};
    case Parameter::KeepTime:
        return text.contains(noLimit) ? Value(-1.0) : numberFrom(parseDuration(text));
    case Parameter::KeepSize:
        return text.contains(noLimit) ? Value(-1.0) : numberFrom(parseBytes(text));
    case Parameter::Text:
    case Parameter::Texts:
    case Parameter::Flag:
        break;
    }
    return Value(text);
}

} // namespace

Result<Arguments> Arguments::read(const std::vector<Parameter> &parameters,
                                  const TypedArguments &typed, bool areOptions)
{
    Arguments arguments;
    for (const Parameter &parameter : parameters) {
        const QString name = areOptions ? u"--"_s + parameter.name : parameter.label;
        const QString text = typed.contains(parameter.name) ? typed.at(parameter.name) : QString();
        if (text.isEmpty() && !parameter.isOptional)
            return Failure{
                (areOptions ? Tr::tr("%1 is needed.") : Tr::tr("Fill in \"%1\".")).arg(name)};
        if (text.isEmpty())
            continue;
        const Result<Value> value = readValue(parameter, text);
        if (!value)
            return Failure{Tr::tr("%1: %2").arg(name, value.failure().what), value.failure().next};
        arguments.m_values[parameter.name] = *value;
    }
    return arguments;
}

QString Arguments::text(const QString &name, const QString &otherwise) const
{
    return has(name) ? std::get<QString>(m_values.at(name)) : otherwise;
}

std::optional<double> Arguments::number(const QString &name) const
{
    return has(name) ? std::optional(std::get<double>(m_values.at(name))) : std::nullopt;
}

TopicPartition Arguments::partition(const QString &name) const
{
    return {text(name).section(u':', 0, 0).trimmed(),
            *parseWhole(text(name).section(u':', 1), 0, INT_MAX)};
}

std::optional<Millis> Arguments::span(const QString &name) const
{
    return has(name) ? std::optional(Millis(qint64(*number(name)))) : std::nullopt;
}

} // namespace lagwarden
