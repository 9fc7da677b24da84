// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeviews.h"
#include "app/cli/changes/planviews.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/ending.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/inforce.h"
#include "core/remedy/session/openchanges.h"
#include "core/remedy/session/remedies.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

using Entries = std::vector<AuditEntry>;

Result<Entries> wantedEntries(const QCommandLineParser &parser, const std::optional<Target> &target)
{
    if (!parser.positionalArguments().isEmpty()) {
        const Result<AuditEntry> entry = AuditLog().find(parser.positionalArguments().constFirst());
        return entry ? Result<Entries>({*entry}) : entry.failure();
    }
    Result<Entries> entries = AuditLog().entries();
    const QStringList groups = parser.values(u"group"_s);
    if (entries) {
        std::erase_if(*entries, [&](const AuditEntry &entry) {
            return (target && !wasMadeOn(entry, *target))
                   || (!groups.isEmpty()
                       && std::ranges::find_first_of(groups, entry.groups()) == groups.end());
        });
    }
    return entries;
}

/// Connects only to a cluster that has an interrupted change.
void lookIntoOpenChanges(const Entries &entries, const std::optional<Target> &chosen)
{
    std::set<QString> clusters;
    for (const AuditEntry &entry : entries) {
        // It connects to no address that it has only read in the team folder.
        if (!needsSettling(entry) || (!entry.isOwn && !chosen)
            || !clusters.insert(entry.clusterId).second)
            continue;
        if (const Result<Target> target = chosen ? *chosen : targetOf(entry)) {
            WritePath path(*makeReader(*target), target->profile, target->traits());
            if (const Result<> settled = settleOpenChanges(path, entry.clusterId); !settled)
                remark(settled.failure().text());
        }
    }
}

QString listOfChanges(const Entries &entries)
{
    if (entries.empty())
        return Tr::tr("The audit log has no such changes.") + u'\n';
    std::vector<QStringList> rows{{Tr::tr("ID"), Tr::tr("TIME (UTC)"), Tr::tr("CLUSTER"),
                                   Tr::tr("GROUP OR TOPIC"), Tr::tr("WHAT"), Tr::tr("WHO"),
                                   Tr::tr("REVIEWER"), Tr::tr("OUTCOME"), Tr::tr("REASON")}};
    for (const AuditEntry &entry : entries) {
        rows.push_back({entry.id, formatUtc(entry.at, u"yyyy-MM-dd HH:mm:ss"_s), clusterText(entry),
                        printable(entry.subject), whatText(entry), printable(entry.who),
                        reviewText(entry), outcomeText(entry), printable(entry.reason)});
    }
    return layOut(rows, u"lllllllll");
}

QString detailsOfChange(const AuditEntry &entry)
{
    std::vector<QStringList> rows;
    for (const auto &[label, value] : factsOf(entry))
        rows.push_back({label, value});
    const Result<ChangePtr> change = changeFromJson(entry.plan, entry.id);
    if (!change)
        return layOut(rows, u"ll");
    return layOut(rows, u"ll") + u'\n' + planText(**change, resultsOf(entry))
           + (entry.movesOffsets() ? QString() : cautionLines((*change)->summary().cautions));
}

/// Of real clusters, since a drill starts afresh with every command.
std::vector<InForce> inForceAmong(const Entries &entries)
{
    std::map<QString, Entries> byCluster;
    for (const AuditEntry &entry : entries) {
        if (entry.traits().outlivesProgram())
            byCluster[entry.clusterId].push_back(entry);
    }
    std::vector<InForce> found;
    for (const auto &[cluster, its] : byCluster)
        std::ranges::move(changesInForce(its), std::back_inserter(found));
    return found;
}

void printInForce(const std::vector<InForce> &changes, bool asJson)
{
    QJsonArray json;
    std::vector<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("SINCE (UTC)"), Tr::tr("CLUSTER"), Tr::tr("UNDO"), Tr::tr("WHAT")}};
    for (const auto &[entry, undoId, text] : changes) {
        rows.push_back({entry.id, formatUtc(entry.at, u"yyyy-MM-dd HH:mm:ss"_s), clusterText(entry),
                        undoId, text});
        QJsonObject change = auditJson(entry);
        change[u"undo"] = undoId.isEmpty() ? QJsonValue() : undoId;
        json.append(change);
    }
    if (asJson)
        print(QJsonObject{{u"changes"_s, json}});
    else
        print(changes.empty() ? Tr::tr("No temporary change is in force.") + u'\n'
                              : layOut(rows, u"lllll"));
}

Result<> endChange(const AuditEntry &entry)
{
    const Result<Entries> all = AuditLog().entries();
    if (!all)
        return all.failure();
    if (std::ranges::none_of(inForceAmong(*all), [&entry](const InForce &change) {
            return change.entry.id == entry.id;
        }))
        return Failure{Tr::tr("Change %1 is not listed as in force.").arg(entry.id),
                       Tr::tr("See audit --in-force.")};
    return AuditLog().append(entry.id, endingEvent(Ending::ByOperator));
}

} // namespace

ExitCode runAudit(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("audit: the changes made from this computer and by the team, newest first; or only "
               "those to a cluster or --group."));
    parser.addPositionalArgument(u"ID"_s, Tr::tr("Show this change in full."), u"[ID]"_s);
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"csv"_s, Tr::tr("Print a row for each partition of each change.")},
         {u"in-force"_s, Tr::tr("List the temporary changes that are still in force.")},
         {u"end"_s, Tr::tr("Take the change ID off that list: it is over, or is to stay.")},
         {u"dismiss"_s,
          Tr::tr("Leave the unfinished change ID as it is, and stop mentioning it.")}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    const bool isOne = !parser.positionalArguments().isEmpty();
    if (parser.isSet(u"dismiss"_s) && !isOne)
        return fail(BadUsage, {Tr::tr("--dismiss needs the id of a change.")});
    if (parser.isSet(u"end"_s) && (!isOne || parser.isSet(u"dismiss"_s)))
        return fail(BadUsage, {Tr::tr("--end needs the id of a change, and no --dismiss.")});
    if (parser.isSet(u"in-force"_s) && (isOne || parser.isSet(u"csv"_s)))
        return fail(BadUsage, {Tr::tr("--in-force takes no id, and no --csv.")});
    if (parser.isSet(u"csv"_s) && wantsJson(parser))
        return fail(BadUsage, {Tr::tr("Give --csv or --json, not both.")});
    std::optional<Target> target;
    if (namesCluster(parser)) {
        const Result<Target> chosen = chosenTarget(parser);
        if (!chosen)
            return fail(BadUsage, chosen.failure());
        target = *chosen;
    }

    Result<Entries> entries = wantedEntries(parser, target);
    if (!entries)
        return fail(Failed, entries.failure());
    if (parser.isSet(u"end"_s)) {
        if (const Result<> ended = endChange(entries->front()); !ended)
            return fail(Failed, ended.failure());
    } else if (!parser.isSet(u"dismiss"_s)) {
        lookIntoOpenChanges(*entries, target);
    } else if (!entries->front().isUnfinished()) {
        return fail(Failed,
                    {Tr::tr("Change %1 is not known to be unfinished.").arg(entries->front().id)});
    } else if (const Result<> logged = AuditLog().append(entries->front().id, {Outcome::Dismissed});
               !logged) {
        return fail(Failed, logged.failure());
    }
    if (entries = wantedEntries(parser, target); !entries)
        return fail(Failed, entries.failure());

    remarkUnfinished(*entries);
    if (parser.isSet(u"in-force"_s))
        printInForce(inForceAmong(*entries), wantsJson(parser));
    else if (wantsJson(parser))
        print(auditJson(*entries));
    else if (parser.isSet(u"csv"_s))
        print(QString::fromUtf8(auditCsv(*entries)));
    else
        print(isOne ? detailsOfChange(entries->front()) : listOfChanges(*entries));
    return Done;
}

} // namespace lagwarden::cli
