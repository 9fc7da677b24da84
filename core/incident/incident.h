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
    std::optional<Millis> end; ///< It is set once the incident is resolved.

    bool operator==(const IncidentDetails &) const = default;
};

/// The cluster that an incident is on.
struct IncidentPlace
{
    QString cluster;
    QString clusterId;
    ClusterTraits traits;
};

struct ItemState
{
    std::optional<Event> answer; ///< It was confirmed, or marked not applicable.
    bool wasNotBad = false; ///< Its evidence has not been bad throughout since the confirmation.
    bool isBad = false;     ///< Its evidence was bad when last noted.
    QString assignee;
    Events notes;
};

/// An incident, as rebuilt from the events in its journal. It is immutable once published.
struct Incident : IncidentDetails
{
    /// How much is kept from before the start, to show what normal was.
    static constexpr Millis leadIn = 30min;

    QString id;
    QString path;
    int filesLost = 0; ///< How often its file was found missing, and begun again.
    IncidentPlace place;
    std::optional<Millis> declaredAt;
    Events journal; ///< What people did is in its order, and the rest in the order of writing.
    Checklist checklist;
    std::map<QString, ItemState> items;
    std::map<QString, Event> findings;       ///< Each group's latest findings.
    std::map<QString, QJsonObject> runbooks; ///< The facts from each group's runbook.
    QJsonObject fields;                      ///< What people wrote in the postmortem.

    void apply(const Event &event);
    /// Like apply(), but an event that has an order goes to its place among the others that have.
    void merge(const Events &events);
    /// Returns the incident as it stood at a time, but with its details as they are now.
    Incident asOf(Millis time) const;

    bool isOpen() const { return !end; }
    bool isRecording() const { return severity == 0; }
    /// Lists the findings that held at any time from the start on.
    std::set<FindingCode> findingsSeen() const;
};

using IncidentPtr = std::shared_ptr<const Incident>;

QJsonObject detailsJson(const IncidentDetails &details);
Event declaration(const IncidentDetails &details, const IncidentPlace &place, Millis at,
                  const QString &who);
/// Whether it is something that a person did, and whose effect depends on what came before.
bool needsOrder(const Event &event);
Result<> checkDetails(const IncidentDetails &details, Millis now);

/// Reads a stored time, and clamps it to the years that a date can show.
Millis timeFrom(const QJsonValue &value);
/// Lists a `findings` event's codes in their stored order. A healthy group has none.
std::vector<FindingCode> findingsIn(const Event &event);

QString severityText(int severity);
QString placeText(const IncidentPlace &place);

} // namespace lagwarden
