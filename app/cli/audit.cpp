// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planviews.h"
#include "app/cli/resetrun.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/planfile.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

using Entries = std::vector<AuditEntry>;

bool wasMadeOn(const AuditEntry &entry, const Target &target)
{
    if (target.isDrill() || !entry.drill.isEmpty())
        return entry.drill == target.drill;
    const auto isNamed = [&target](const QString &server) {
        return target.profile.bootstrapServers.contains(server);
    };
    return entry.cluster == target.profile.name
           || std::ranges::any_of(entry.servers.split(u','), isNamed);
}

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
                   || (!groups.isEmpty() && !groups.contains(entry.subject));
        });
    }
    return entries;
}

/// Connects only to a cluster that has an interrupted change.
void lookIntoOpenChanges(const Entries &entries, const std::optional<Target> &chosen)
{
    std::set<QString> clusters;
    for (const AuditEntry &entry : entries) {
        if ((!entry.isUnsettled() && !entry.isUnfinished())
            || !clusters.insert(entry.clusterId).second)
            continue;
        if (const Result<Target> target = chosen ? *chosen : targetOf(entry)) {
            WritePath path(*makeReader(*target), target->profile, target->drill);
            reportInterrupted(path, entry.clusterId);
        }
    }
}

QString listOfChanges(const Entries &entries)
{
    if (entries.empty())
        return Tr::tr("The audit log has no such changes.") + u'\n';
    std::vector<QStringList> rows{{Tr::tr("ID"), Tr::tr("TIME (UTC)"), Tr::tr("CLUSTER"),
                                   Tr::tr("GROUP"), Tr::tr("WHAT"), Tr::tr("WHO"),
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
    const Result<ResetPlan> plan = planFromJson(entry.plan, entry.id);
    return layOut(rows, u"ll") + (plan ? u'\n' + planTable(*plan, fatesOf(entry)) : QString());
}

} // namespace

ExitCode runAudit(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("audit: the changes made from this computer, newest "
                                            "first; or only those to a cluster or --group."));
    parser.addPositionalArgument(u"ID"_s, Tr::tr("Show this change in full."), u"[ID]"_s);
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"csv"_s, Tr::tr("Print a row for each partition of each change.")},
         {u"dismiss"_s,
          Tr::tr("Leave the unfinished change ID as it is, and stop mentioning it.")}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    const bool isOne = !parser.positionalArguments().isEmpty();
    if (parser.isSet(u"dismiss"_s) && !isOne)
        return fail(BadUsage, {Tr::tr("--dismiss needs the id of a change.")});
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
    if (!parser.isSet(u"dismiss"_s)) {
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

    if (wantsJson(parser))
        print(auditJson(*entries));
    else if (parser.isSet(u"csv"_s))
        print(QString::fromUtf8(auditCsv(*entries)));
    else
        print(isOne ? detailsOfChange(entries->front()) : listOfChanges(*entries));
    return Done;
}

} // namespace lagwarden::cli
