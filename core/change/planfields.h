// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariant>

#include <optional>

namespace lagwarden {

/// Copies a plan's members to or from one JSON object, so that a plan lists its keys only once.
class PlanFields
{
public:
    enum Direction { Read, Write };

    PlanFields(Direction direction, QJsonObject object = {})
        : json(std::move(object))
        , m_isReading(direction == Read)
    {}

    /// Takes numbers, booleans, strings and lists of strings. A duration is stored in seconds.
    template<typename T>
    void operator()(const char *key, T &member)
    {
        const QLatin1StringView name(key);
        if (m_isReading)
            member = json.value(name).toVariant().value<T>();
        else
            json[name] = QJsonValue::fromVariant(QVariant::fromValue(member));
    }

    void operator()(const char *key, Millis &member)
    {
        double seconds = toSeconds(member);
        (*this)(key, seconds);
        if (m_isReading) // Half a millisecond, as the seconds are not exact in binary.
            member = fromSeconds(std::max(0.0, seconds) + 0.0005);
    }

    /// An empty optional is stored as null.
    template<typename T>
    void operator()(const char *key, std::optional<T> &member)
    {
        if (!m_isReading && !member)
            json[QLatin1StringView(key)] = QJsonValue();
        else
            ifSet(key, member);
    }

    /// An empty optional is left out.
    template<typename T>
    void ifSet(const char *key, std::optional<T> &member)
    {
        if (m_isReading && !json[QLatin1StringView(key)].isNull())
            member.emplace();
        if (member)
            (*this)(key, *member);
    }

    /// An empty string, a zero or false is left out.
    template<typename T>
    void ifSet(const char *key, T &member)
    {
        if (m_isReading || member != T())
            (*this)(key, member);
    }

    /// A nested object, which is left out if it is empty. `map` takes its PlanFields and the value.
    template<typename T>
    void object(const char *key, std::optional<T> &member, const auto &map)
    {
        const QLatin1StringView name(key);
        PlanFields inner(m_isReading ? Read : Write, json.value(name).toObject());
        if (!inner.json.isEmpty())
            member.emplace();
        if (!member)
            return;
        map(inner, *member);
        json[name] = inner.json;
    }

    /// An array of such objects, which is left out if it is empty.
    template<typename T>
    void list(const char *key, std::vector<T> &members, const auto &map)
    {
        const QLatin1StringView name(key);
        const QJsonArray given = json.value(name).toArray();
        if (m_isReading)
            members.resize(size_t(given.size()));
        QJsonArray array;
        for (T &member : members) {
            PlanFields inner(m_isReading ? Read : Write, given.at(array.size()).toObject());
            map(inner, member);
            array.append(inner.json);
        }
        if (!array.isEmpty())
            json[name] = array;
    }

    /// An enum is stored as its name. `names` has those in the order of its values.
    template<typename Enum>
    void choice(const char *key, Enum &member, const QStringList &names)
    {
        QString name = names.at(qsizetype(member));
        (*this)(key, name);
        if (m_isReading)
            member = Enum(std::max<qsizetype>(0, names.indexOf(name)));
    }

    QJsonObject json;

private:
    bool m_isReading;
};

} // namespace lagwarden
