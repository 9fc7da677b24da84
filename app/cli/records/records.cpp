// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/cli/records/recordviews.h"
#include "app/interruption.h"
#include "core/assessment/notices.h"
#include "core/base/count.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetrequest.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace lagwarden::cli {
namespace {

void addRecordsOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("records: read, decode and search what a --group has not read, or a --topic from "
               "its start. It writes nothing."));
    addClusterOptions(parser);
    addJsonOption(parser);
    addObserveOption(
        parser,
        Tr::tr("First measure the group this long, to tell when a record will be reached."));
    parser.addOptions({
        {u"topic"_s, Tr::tr("A topic, or some of its partitions. May be repeated."),
         u"TOPIC[:P]"_s},
        {u"from"_s, Tr::tr("Begin at this offset, at this time, or this long ago."),
         u"TIME|OFFSET"_s},
        {u"to"_s, Tr::tr("End with this offset or time."), u"TIME|OFFSET"_s},
        {u"limit"_s, Tr::tr("Stop after this many. A plain listing without --json stops at 100."),
         u"N"_s},
        {u"max-bytes"_s, Tr::tr("Stop after downloading this much, such as 500MB."), u"SIZE"_s},
        {u"find"_s,
         Tr::tr("Only records with this text in the key, a header or the decoded value."),
         u"TEXT"_s},
        {u"key"_s, Tr::tr("Only records with this text in the key."), u"TEXT"_s},
        {u"header"_s, Tr::tr("Only records with this header, and this text in it."),
         u"NAME[=TEXT]"_s},
        {u"field"_s, Tr::tr("Only records in which this field has this value."), u"PATH=VALUE"_s},
        {u"undecodable"_s, Tr::tr("Only records that cannot be decoded.")},
        {u"dead-letters"_s, Tr::tr("Count the records by the error in their headers.")},
        {u"schema"_s, Tr::tr("Decode values with this .avsc, .proto, .json or descriptor file."),
         u"FILE[#MESSAGE]"_s},
        {u"key-schema"_s, Tr::tr("The same for keys."), u"FILE[#MESSAGE]"_s},
    });
}

Result<SearchRange> chosenRange(const QCommandLineParser &parser)
{
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return groups.failure();
    if (groups->size() > 1 || (groups->isEmpty() && !parser.isSet(u"topic"_s)))
        return Failure{Tr::tr("Name one --group, or a --topic.")};
    ResetScope scope;
    for (const QString &topic : parser.values(u"topic"_s)) {
        if (const Result<> added = addToScope(scope, topic); !added)
            return added.failure();
    }
    const Result<SearchBound> from =
        SearchBound::parse(parser.value(u"from"_s), Instant::now().utc);
    const Result<SearchBound> to = SearchBound::parse(parser.value(u"to"_s), Instant::now().utc);
    if (!from || !to)
        return (from ? to : from).failure();
    return SearchRange{groups->value(0), scope.topics, *from, *to};
}

Result<SearchRequest> chosenSearch(const QCommandLineParser &parser)
{
    for (const QString &option : {u"find"_s, u"key"_s, u"header"_s, u"field"_s}) {
        if (parser.values(option).size() > 1 || parser.values(option).contains(QString()))
            return Failure{Tr::tr("Give --%1 once, and with some text.").arg(option)};
    }
    const Result<SearchRange> range = chosenRange(parser);
    if (!range)
        return range.failure();
    SearchRequest request{.range = *range,
                          .filter = {parser.value(u"find"_s), parser.value(u"key"_s),
                                     parser.value(u"header"_s), parser.value(u"field"_s),
                                     parser.isSet(u"undecodable"_s)}};
    if (const Result<> valid = request.filter.check(); !valid)
        return valid.failure();
    const bool counts = parser.isSet(u"dead-letters"_s);
    request.keptBytes = RecordQuery::whole;
    request.isInOrder = request.filter.isEmpty() && !counts;
    if (request.isInOrder && !wantsJson(parser))
        request.limit = 100;
    if (parser.isSet(u"limit"_s)) {
        const Result<int> limit = parseWhole(parser.value(u"limit"_s), 1, INT_MAX);
        if (!limit)
            return limit.failure();
        request.limit = *limit;
    }
    const Result<qint64> maxBytes =
        parser.isSet(u"max-bytes"_s) ? parseBytes(parser.value(u"max-bytes"_s)) : request.maxBytes;
    if (!maxBytes)
        return maxBytes.failure();
    request.maxBytes = *maxBytes;
    return request;
}

/// A file on the command line is for every topic that is read.
Result<SchemaSettings> chosenSchemas(const QCommandLineParser &parser, const Target &target,
                                     const SearchRange &range, const GroupLag *group)
{
    SchemaSettings schemas = schemaSettingsOf(target);
    for (const auto &[option, suffix] :
         {std::pair(u"schema"_s, QString()), {u"key-schema"_s, u":key"_s}}) {
        if (!parser.isSet(option))
            continue;
        const QString path = parser.value(option).startsWith(u'~')
                                 ? parser.value(option)
                                 : QFileInfo(parser.value(option)).absoluteFilePath();
        if (const Result<SchemaFile> file = loadSchemaFile(path); !file)
            return file.failure();
        for (const auto &[topic, numbers] : range.topics)
            schemas.files[topic + suffix] = path;
        for (const TopicLag &topic : group ? group->topics : std::vector<TopicLag>())
            schemas.files[topic.name + suffix] = path;
    }
    return schemas;
}

/// Prints each record as it is found, so that any number of them takes the same memory.
class RecordPrinter
{
public:
    RecordPrinter(const QCommandLineParser &parser, const GroupLag *group)
        : m_isJson(wantsJson(parser))
        , m_counts(parser.isSet(u"dead-letters"_s))
        , m_group(group)
    {}

    void take(const Record &record, const std::function<ShownRecord()> &show)
    {
        if (m_counts)
            return m_tally.add(record, show);
        const ShownRecord shown = show();
        const auto place =
            m_group ? std::optional(queuePlaceOf(*m_group, shown.partition, record.offset))
                    : std::nullopt;
        write(m_isJson
                  ? (std::exchange(m_hasBegun, true) ? "," : opening) + recordJson(shown, place)
                  : recordLines(shown, place).toStdString());
    }

    void showProgress(const SearchProgress &progress)
    {
        std::fflush(stdout);
        if (!m_isJson && m_nextRemark.hasExpired()) {
            remark(progress.text());
            m_nextRemark.setRemainingTime(5s);
        }
    }

    void finish(const SearchProgress &progress)
    {
        if (m_isJson)
            write(std::string(m_hasBegun ? "" : opening) + ']'
                  + (m_counts ? R"(,"causes":)" + causesJson(m_tally.causes()) : "")
                  + progressJson(progress) + '\n');
        else
            write(causesTable(m_tally.causes()).toStdString());
        std::fflush(stdout);
        if (!m_isJson || !progress.gaps.empty() || !progress.schemaProblem.isEmpty())
            remark(progress.text());
    }

private:
    static void write(const std::string &text) { std::fwrite(text.data(), 1, text.size(), stdout); }

    static constexpr const char *opening = R"({"records":[)";

    bool m_isJson;
    bool m_counts;
    const GroupLag *m_group;
    bool m_hasBegun = false;
    DeadLetterTally m_tally;
    QDeadlineTimer m_nextRemark{5s};
};

} // namespace

ExitCode runRecords(const QStringList &arguments)
{
    QCommandLineParser parser;
    addRecordsOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const Result<Target> target = chosenTarget(parser);
    const Result<Millis> span = target ? chosenSpan(parser) : target.failure();
    const Result<SearchRequest> request = span ? chosenSearch(parser) : span.failure();
    if (!request)
        return fail(BadUsage, request.failure());
    if (!target->profile.readsRecords)
        return fail(Refused, {Tr::tr("This cluster's profile forbids reading records."),
                              u"(read_records = false)"_s});

    std::unique_ptr<ClusterReader> reader = makeReader(*target);
    const std::unique_ptr<ClusterInspector> inspector = reader->makeInspector();
    const QString &name = request->range.group;
    AssessmentPtr cluster;
    if (!name.isEmpty()) {
        Poller poller = pollerFor(parser, *target, std::move(reader), *span, true);
        poller.leaveOutSuspects();
        cluster = observe(poller, SweepScope::on(name), *span);
        if (const std::optional<Failure> problem =
                cluster->failure ? cluster->failure : missingGroup(*cluster, {name}))
            return fail(Failed, *problem);
    }
    const GroupLag *group = cluster ? cluster->find(name) : nullptr;
    const Result<SchemaSettings> schemas = chosenSchemas(parser, *target, request->range, group);
    if (!schemas)
        return fail(BadUsage, schemas.failure());

    const Interruption interruption;
    Decoder decoder(*schemas);
    decoder.begin(interruption.token());
    RecordPrinter printer(parser, group);
    const Result<SearchProgress> outcome =
        searchRecords(*inspector, decoder, *request,
                      {std::bind_front(&RecordPrinter::take, &printer),
                       std::bind_front(&RecordPrinter::showProgress, &printer)},
                      interruption.token());
    if (!outcome)
        return fail(Failed, outcome.failure());
    printer.finish(*outcome);
    return outcome->hasFailed || outcome->state == SearchProgress::Stopped ? Failed : Done;
}

} // namespace lagwarden::cli
