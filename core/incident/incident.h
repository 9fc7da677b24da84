// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/finding.h"
#include "core/cluster/clustertraits.h"
#include "core/runbook/checklist.h"
#include "core/store/event.h"

#include <map>
#include <memory>
#include <set>

namespace lagwarden {

/// The codes that only an incident's journal has.
namespace events {
inline constexpr QLatin1StringView declared("declared");
inline constexpr QLatin1StringView edited("edited");
inline constexpr QLatin1StringView resolved("resolved");
inline constexpr QLatin1StringView reopened("reopened");
inline constexpr QLatin1StringView note("note");
inline constexpr QLatin1StringView checklist("checklist");
inline constexpr QLatin1StringView runbook("runbook");
inline constexpr QLatin1StringView confirmed("confirmed");
inline constexpr QLatin1StringView notApplicable("not-applicable");
inline constexpr QLatin1StringView itemReopened("item-reopened");
inline constexpr QLatin1StringView assigned("assigned");
inline constexpr QLatin1StringView evidence("evidence");
inline constexpr QLatin1StringView change("change");
inline constexpr QLatin1StringView field("field");
} // namespace events

/// What people say of an incident.
struct IncidentDetails
{
    static constexpr int severities = 4;
    static constexpr qsizetype maxGroups = 50;

    QString title;
    int severity = 2; ///< 1 is the worst; 0 for a recording.
    QString commander;
    QStringList groups;
    Millis start{};
    std::optional<Millis> end; ///< Once it is resolved.

    bool operator==(const IncidentDetails &) const = default;
};

/// The cluster that it is on.
struct IncidentPlace
{
    QString cluster;
    QString clusterId;
    ClusterTraits traits;
};

/// What has been said of one checklist item.
struct ItemState
{
    std::optional<Event> answer; ///< Confirmed or not applicable.
    bool wasNotBad = false;      ///< Its evidence, at some time since it was confirmed.
    bool isBad = false;          ///< Its evidence, when last noted.
    QString assignee;
    Events notes;
};

/// All that follows from an incident's journal. Immutable once published.
struct Incident : IncidentDetails
{
    /// How much is kept from before the start, to show what normal was.
    static constexpr Millis leadIn = 30min;

    QString id;
    QString path;
    int filesLost = 0; ///< How often its file was found missing, and begun again.
    IncidentPlace place;
    std::optional<Millis> declaredAt;
    Events journal; ///< In the order of writing.
    Checklist checklist;
    std::map<QString, ItemState> items;
    std::map<QString, Event> findings;       ///< The latest, by group.
    std::map<QString, QJsonObject> runbooks; ///< What each group's said, by group.
    QJsonObject fields;                      ///< Of the postmortem.

    void apply(const Event &event);
    /// As it stood at a time, with its details as they are now.
    Incident asOf(Millis time) const;

    bool isOpen() const { return !end; }
    bool isRecording() const { return severity == 0; }
    /// Those that held at any time from the start on.
    std::set<FindingCode> findingsSeen() const;
};

using IncidentPtr = std::shared_ptr<const Incident>;

QJsonObject detailsJson(const IncidentDetails &details);
Event declaration(const IncidentDetails &details, const IncidentPlace &place, Millis at,
                  const QString &who);
Result<> checkDetails(const IncidentDetails &details, Millis now);

/// A stored time, held to the years that a date can show.
Millis timeFrom(const QJsonValue &value);
/// In the order in which they were given. None for a healthy group.
std::vector<FindingCode> findingsIn(const Event &event);

/// `SEV2`.
QString severityText(int severity);
QString placeText(const IncidentPlace &place);

} // namespace lagwarden
