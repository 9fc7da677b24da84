// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

Result<QuarantineList> listedRecords(const QCommandLineParser &parser,
                                     const std::optional<Target> &target, Quarantine &quarantine)
{
    AuditLog audit;
    Result<std::vector<AuditEntry>> changes = quarantine.withUnloggedSkips(audit);
    if (!changes)
        return changes.failure();
    const QStringList groups = parser.values(u"group"_s);
    std::erase_if(*changes, [&](const AuditEntry &entry) {
        return (target ? !wasMadeOn(entry, *target) : !entry.traits().outlivesProgram())
               || (!groups.isEmpty() && !groups.contains(entry.subject));
    });
    quarantine.encryptStored();
    return quarantine.list(*changes);
}

void printRecords(const QuarantineList &records, bool asJson)
{
    const auto owed = qint64(std::ranges::count_if(records, &Quarantined::isOwed));
    QJsonArray json;
    std::vector<QStringList> rows{{Tr::tr("NUMBER"), Tr::tr("GROUP"), Tr::tr("FROM"),
                                   Tr::tr("ROLE"), Tr::tr("BYTES"), Tr::tr("KEPT"),
                                   Tr::tr("CHANGE"), Tr::tr("STATE")}};
    for (const Quarantined &entry : records) {
        if (asJson)
            json.append(quarantineJson(entry));
        else
            rows.push_back({QString::number(entry.id), printable(entry.group),
                            placeText(entry.origin), roleText(entry), formatExact(entry.size),
                            keptText(entry), entry.change, stateText(entry)});
    }
    if (asJson)
        print(QJsonObject{{u"owed"_s, owed}, {u"records"_s, json}});
    else
        print((records.empty() ? QString() : layOut(rows, u"rlllrlll"))
              + Tr::tr("Owed: %1").arg(formatExact(owed)) + u'\n');
}

} // namespace

ExitCode runQuarantine(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("quarantine: the records that skips from this computer have passed over, and that "
               "are still owed. It connects to nothing."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"all"_s, Tr::tr("Also list those that are no longer owed.")},
         {u"write-off"_s,
          Tr::tr("These records, such as 12,14-20, need no replay. Needs --reason."), u"LIST"_s},
         {u"reason"_s, Tr::tr("Why they need none."), u"TEXT"_s},
         {u"forget"_s,
          Tr::tr("Erase these records, which must no longer be owed, from this computer."),
          u"LIST"_s}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const bool writesOff = parser.isSet(u"write-off"_s);
    if (writesOff && (parser.isSet(u"forget"_s) || parser.value(u"reason"_s).trimmed().isEmpty()))
        return fail(BadUsage, {Tr::tr("Give --write-off with --reason, and without --forget.")});
    const Result<Target> target = namesCluster(parser) ? chosenTarget(parser) : Target();
    if (!target)
        return fail(BadUsage, target.failure());
    const std::optional<Target> named =
        namesCluster(parser) ? std::optional(*target) : std::nullopt;

    Quarantine quarantine;
    Result<QuarantineList> records = listedRecords(parser, named, quarantine);
    if (records && (writesOff || parser.isSet(u"forget"_s))) {
        const Result<std::set<qint64>> ids =
            parseRecordIds(parser.values(writesOff ? u"write-off"_s : u"forget"_s).join(u','));
        if (!ids)
            return fail(BadUsage, ids.failure());
        const Result<QuarantineList> chosen = chooseRecords(*records, *ids);
        const Result<> done =
            !chosen     ? chosen.failure()
            : writesOff ? writeOff(quarantine, *chosen, loginName(), parser.value(u"reason"_s))
                        : forget(quarantine, *chosen);
        if (!done)
            return fail(Refused, done.failure());
        records = listedRecords(parser, named, quarantine);
    }
    if (!records)
        return fail(Failed, records.failure());
    if (!parser.isSet(u"all"_s))
        std::erase_if(*records, [](const Quarantined &entry) { return !entry.isOwed(); });
    printRecords(*records, wantsJson(parser));
    return Done;
}

} // namespace lagwarden::cli
