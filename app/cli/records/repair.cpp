// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/repair.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/records/recordviews.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

Result<Quarantined> recordToRepair(const QString &number, WritePath &path)
{
    const Result<std::set<qint64>> ids = parseRecordIds(number);
    if (!ids || ids->size() != 1)
        return Failure{Tr::tr("Give the number of one quarantined record.")};
    const Snapshot cluster = path.inspector().examine({}, {}, {});
    const Result<QuarantineList> all =
        cluster.failure ? *cluster.failure : quarantinedOn(path, cluster.clusterId);
    const Result<QuarantineList> chosen = all ? chooseRecords(*all, *ids) : all;
    return chosen ? Result(chosen->front()) : chosen.failure();
}

/// Editors end a file with a line break, which is no part of a key or value.
Result<std::optional<QByteArray>> textToWrite(const QCommandLineParser &parser,
                                              const QString &option)
{
    static const QRegularExpression lastBreak(uR"(\r?\n\z)"_s);
    if (!parser.isSet(option))
        return std::optional<QByteArray>();
    Result<QString> text = readTextFile(parser.value(option), Schema::maxPayloadBytes);
    if (text && text->contains(QChar::ReplacementCharacter))
        return Failure{Tr::tr("It is not UTF-8."), Tr::tr("Save the file as UTF-8.")};
    return text ? Result(std::optional(text->remove(lastBreak).toUtf8())) : text.failure();
}

Result<Record> repairedAsAsked(const QCommandLineParser &parser, const RecordRepair &repair,
                               Decoder &decoder)
{
    const Result<std::optional<QByteArray>> key = textToWrite(parser, u"key"_s);
    const Result<std::optional<QByteArray>> value = textToWrite(parser, u"value"_s);
    if (!key || !value)
        return (key ? value : key).failure();
    return repair.apply(
        *key, *value, parser.isSet(u"own-schema"_s) ? RecordRepair::Own : RecordRepair::Neighbours,
        decoder);
}

} // namespace

ExitCode runRepair(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("repair: keep a corrected version of a quarantined "
                                            "record, for replay to send. The original "
                                            "stays. With no option, it prints the value for "
                                            "editing. It writes nothing to the cluster."));
    parser.addPositionalArgument(u"NUMBER"_s, Tr::tr("The record, as quarantine lists it."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"value"_s, Tr::tr("The new value, as JSON if it has a schema."), u"FILE"_s},
         {u"key"_s, Tr::tr("The new key."), u"FILE"_s},
         {u"own-schema"_s,
          Tr::tr("Write the value with its own schema, and not that of its neighbours.")},
         {u"discard"_s, Tr::tr("Drop the repair, so that the original is replayed.")}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    const Result<Target> target = chosenTarget(parser);
    if (!target)
        return fail(BadUsage, target.failure());
    const bool discards = parser.isSet(u"discard"_s);
    const bool edits = parser.isSet(u"value"_s) || parser.isSet(u"key"_s);
    if (parser.positionalArguments().isEmpty() || (discards && edits))
        return fail(BadUsage,
                    {Tr::tr("Give the record's number, and either its new parts or --discard.")});
    if (const Result<> allowed = checkMayRepair(target->profile); !allowed && !discards)
        return fail(Refused, allowed.failure());

    WritePath path(*makeReader(*target), target->profile, target->traits());
    auto &quarantine = path.store<Quarantine>();
    const Result<Quarantined> entry =
        recordToRepair(parser.positionalArguments().constFirst(), path);
    if (!entry)
        return fail(Failed, entry.failure());
    if (discards) {
        const Result<> dropped = quarantine.repair(*entry, {}, loginName());
        return dropped ? Done : fail(Refused, dropped.failure());
    }
    const Result<Record> record = CopyReader(path).readLatest(*entry, {});
    if (!record)
        return fail(Failed, record.failure());
    Decoder decoder(schemaSettingsOf(*target));
    const RecordRepair repair =
        RecordRepair::prepare(entry->origin.partition, *record, path.inspector(), decoder, {});
    if (!edits) {
        remark(repair.models().front().second);
        if (const QString example =
                QString::fromUtf8(repair.example(RecordPart::Value)).simplified();
            !example.isEmpty())
            remark(Tr::tr("A neighbour's value, to compare with") + u": "_s
                   + shortened(example, 2000));
        const QString draft = QString::fromUtf8(repair.draft(RecordPart::Value));
        if (wantsJson(parser))
            print(
                QJsonObject{{u"value"_s, draft},
                            {u"key"_s, QString::fromUtf8(repair.draft(RecordPart::Key))},
                            {u"example"_s, QString::fromUtf8(repair.example(RecordPart::Value))}});
        else
            printData(draft + u'\n');
        return Done;
    }
    const Result<Record> repaired = repairedAsAsked(parser, repair, decoder);
    if (const Result<> kept =
            repaired ? quarantine.repair(*entry, *repaired, loginName()) : repaired.failure();
        !kept)
        return fail(Refused, {kept.failure().text(), Tr::tr("Nothing was changed.")});
    const ShownRecord shown = ShownRecord::of(entry->origin.partition, *repaired, UsualFormat::Any,
                                              decoder, RecordQuery::whole);
    print(wantsJson(parser) ? QString::fromStdString(recordJson(shown, {}) + '\n')
                            : recordLines(shown, {}));
    remark(Tr::tr("To send it: lagwarden-cli replay --records %1").arg(entry->id));
    return Done;
}

} // namespace lagwarden::cli
