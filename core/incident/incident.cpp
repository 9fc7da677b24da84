// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/incident.h"

#include "core/base/text.h"

#include <QJsonArray>

#include <QJsonDocument>
#include <algorithm>
#include <ranges>

namespace lagwarden {
namespace {

constexpr Millis latestTime = 200 * 365 * 24h;

/// Only what is given changes, so that two people's edits of different things both stand.
void readDetails(IncidentDetails &details, const QJsonObject &values)
{
    details.title = values[u"title"].toString(details.title);
    details.severity =
        std::clamp(values[u"severity"].toInt(details.severity), 0, IncidentDetails::severities);
    details.commander = values[u"commander"].toString(details.commander);
    if (values.contains(u"groups"))
        details.groups = values[u"groups"].toVariant().toStringList();
    if (values.contains(u"start"))
        details.start = timeFrom(values[u"start"]);
    if (values.contains(u"end"))
        details.end = timeFrom(values[u"end"]);
    if (details.end)
        details.end = std::max(*details.end, details.start);
}

bool isOrdered(const Event &event)
{
    return event.order != 0ms;
}

/// Two computers can give the same order, and must then agree on which event is first.
bool comesFirst(const Event &one, const Event &other)
{
    const auto rest = [](const Event &event) {
        return std::tuple(event.who, event.at, event.code, event.group,
                          QJsonDocument(event.values).toJson(QJsonDocument::Compact));
    };
    return one.order != other.order ? one.order < other.order : rest(one) < rest(other);
}

void applyToItem(ItemState &item, const Event &event)
{
    if (event.code == events::confirmed || event.code == events::notApplicable) {
        item.answer = event;
        item.wasNotBad = false;
    } else if (event.code == events::itemReopened) {
        item.answer.reset();
    } else if (event.code == events::assigned) {
        item.assignee = event.values[u"to"].toString();
    } else if (event.code == events::note) {
        item.notes.push_back(event);
    }
    if (event.values.contains(u"look")) {
        item.isBad = event.values[u"look"].toString() == u"bad";
        item.wasNotBad = item.wasNotBad || !item.isBad;
    }
}

} // namespace

Millis timeFrom(const QJsonValue &value)
{
    return std::clamp(Millis(value.toInteger()), 0ms, latestTime);
}

void Incident::apply(const Event &event)
{
    journal.push_back(event);
    journal.back().at = std::clamp(event.at, 0ms, latestTime);
    const QJsonObject &values = event.values;
    if (event.code == events::declared) {
        declaredAt = journal.back().at;
        place = {values[u"cluster"].toString(),
                 values[u"cluster_id"].toString(),
                 {values[u"drill"].toString()}};
        readDetails(*this, values);
    } else if (event.code == events::edited || event.code == events::resolved) {
        readDetails(*this, values);
    } else if (event.code == events::reopened) {
        end.reset();
    } else if (event.code == events::checklist) {
        checklist = checklistFromJson(values);
    } else if (event.code == events::runbook) {
        runbooks[event.group] = values;
    } else if (event.code == events::field) {
        fields[values[u"name"].toString()] = values[u"value"];
    } else if (event.code == events::findings) {
        // An earlier start brings in older ones later.
        if (Event &latest = findings[event.group]; event.at >= latest.at)
            latest = journal.back();
    } else if (values.contains(u"item")) {
        applyToItem(items[values[u"item"].toString()], journal.back());
    }
}

bool needsOrder(const Event &event)
{
    using namespace events;
    constexpr std::array codes{declared,  edited,        resolved,     reopened, note,
                               confirmed, notApplicable, itemReopened, assigned};
    return std::ranges::count(codes, event.code) > 0;
}

void Incident::merge(const Events &events)
{
    const auto last = std::find_if(journal.rbegin(), journal.rend(), isOrdered);
    const Event *before = last == journal.rend() ? nullptr : &*last;
    bool isInOrder = true;
    for (const Event &event : events | std::views::filter(isOrdered)) {
        isInOrder = isInOrder && (!before || !comesFirst(event, *before));
        before = &event;
    }
    if (isInOrder) {
        for (const Event &event : events)
            apply(event);
        return;
    }

    // The ordered events trade places among themselves, and all is worked out again.
    Events all = journal;
    all.insert(all.end(), events.begin(), events.end());
    Events ordered;
    std::ranges::copy_if(all, std::back_inserter(ordered), isOrdered);
    std::ranges::stable_sort(ordered, comesFirst);
    *this = {.id = id, .path = path};
    for (auto next = ordered.begin(); const Event &event : all)
        apply(isOrdered(event) ? *next++ : event);
}

Incident Incident::asOf(Millis time) const
{
    Incident then;
    for (const Event &event : journal) {
        if (event.at <= time || (event.code == events::checklist && then.checklist.items.empty()))
            then.apply(event);
    }
    static_cast<IncidentDetails &>(then) = *this;
    then.place = place;
    return then;
}

std::set<FindingCode> Incident::findingsSeen() const
{
    std::set<FindingCode> seen;
    std::map<QString, const Event *> atStart;
    const auto take = [&seen](const Event &event) {
        for (const FindingCode code : findingsIn(event))
            seen.insert(code);
    };
    for (const Event &event : journal) {
        if (event.code != events::findings || !groups.contains(event.group))
            continue;
        if (event.at > start && event.at <= end.value_or(event.at))
            take(event);
        else if (const Event *&latest = atStart[event.group];
                 event.at <= start && (!latest || event.at >= latest->at))
            latest = &event;
    }
    for (const auto &[group, event] : atStart) {
        if (event)
            take(*event);
    }
    return seen;
}

QJsonObject detailsJson(const IncidentDetails &details)
{
    QJsonObject values{{u"title"_s, details.title},
                       {u"severity"_s, details.severity},
                       {u"commander"_s, details.commander},
                       {u"groups"_s, QJsonArray::fromStringList(details.groups)},
                       {u"start"_s, qint64(details.start.count())}};
    if (details.end)
        values[u"end"] = qint64(details.end->count());
    return values;
}

Event declaration(const IncidentDetails &details, const IncidentPlace &place, Millis at,
                  const QString &who)
{
    QJsonObject values = detailsJson(details);
    values[u"cluster"] = place.cluster;
    values[u"cluster_id"] = place.clusterId;
    values[u"drill"] = place.traits.drill;
    return {at, events::declared, {}, values, who};
}

Result<> checkDetails(const IncidentDetails &details, Millis now)
{
    if (details.title.trimmed().isEmpty())
        return Failure{Tr::tr("Give it a title.")};
    if (details.groups.isEmpty() || details.groups.size() > IncidentDetails::maxGroups)
        return Failure{Tr::tr("Choose from 1 to %1 groups.").arg(IncidentDetails::maxGroups)};
    if (details.start > now || details.end > now)
        return Failure{Tr::tr("That time is in the future."), Tr::tr("Check its zone.")};
    if (details.end && *details.end < details.start)
        return Failure{Tr::tr("The end is before the start.")};
    if (details.end.value_or(now) - details.start > 90 * 24h)
        return Failure{Tr::tr("An incident can span at most 90 days."), Tr::tr("Check the date.")};
    return {};
}

std::vector<FindingCode> findingsIn(const Event &event)
{
    std::vector<FindingCode> codes;
    const QJsonArray findings = event.values[u"findings"].toArray();
    for (const QJsonValueConstRef &finding : findings) {
        if (const auto code = findingCodeOf(finding.toObject().value(u"code").toString()))
            codes.push_back(*code);
    }
    return codes;
}

QString severityText(int severity)
{
    return severity == 0 ? Tr::tr("Recording") : Tr::tr("SEV%1").arg(severity);
}

QString placeText(const IncidentPlace &place)
{
    return place.traits.label(place.cluster);
}

} // namespace lagwarden
