// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/auditviews.h"

#include "core/base/csv.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/change/approval.h"
#include "core/change/ending.h"
#include "core/remedy/offsets/readback.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/scaling/scalewatch.h"
#include "core/remedy/scaling/stopstart.h"
#include "core/remedy/session/remedies.h"

#include <QDir>
#include <QJsonArray>

namespace lagwarden {
namespace {

QJsonArray partitionsWithResults(const AuditEntry &entry)
{
    const PartitionResults results = resultsOf(entry);
    const QJsonArray planned = entry.plan[u"partitions"].toArray();
    QJsonArray rows;
    for (const QJsonValueConstRef &value : planned) {
        QJsonObject row = value.toObject();
        const auto found = results.find({row[u"topic"].toString(), row[u"partition"].toInt()});
        const bool isLeftAlone = row[u"direction"].toString() == codeOf(Direction::LeftAlone);
        const PartitionResult result =
            found != results.end() ? found->second
                                   : PartitionResult{isLeftAlone ? PartitionResult::NotWritten
                                                                 : PartitionResult::Unknown};
        row[u"result"] = codeOf(result.state);
        row[u"now"] = result.now ? QJsonValue(*result.now) : QJsonValue();
        row[u"cause"] = orNull(result.cause);
        rows.append(row);
    }
    return rows;
}

} // namespace

QString wordFor(Outcome outcome)
{
    const std::array words{Tr::tr("Refused"),     Tr::tr("Applied"), Tr::tr("Partly applied"),
                           Tr::tr("Not applied"), Tr::tr("Unknown"), Tr::tr("Overwritten"),
                           Tr::tr("Dismissed"),   Tr::tr("Ended")};
    return words.at(size_t(outcome));
}

QString outcomeText(const AuditEntry &entry)
{
    if (!entry.result())
        return Tr::tr("Under way or interrupted");
    QString text = wordFor(entry.outcome());
    if (entry.result()->recovered)
        text = Tr::tr("%1, found after an interruption").arg(text);
    if (const std::optional<Notice> effect = scalingEffect(entry.result()->detail))
        text = effect->what;
    if (entry.ending() && entry.followedBy.isEmpty())
        return Tr::tr("%1; %2").arg(text, endingText(entry.ending()->detail));
    if (!entry.followedBy.isEmpty())
        return (entry.isUndone ? Tr::tr("%1; undone by %2") : Tr::tr("%1; finished by %2"))
            .arg(text, entry.followedBy);
    return entry.events.back().outcome == Outcome::Dismissed ? Tr::tr("%1; left as it is").arg(text)
                                                             : text;
}

Severity severityOf(const AuditEntry &entry)
{
    if (entry.isUnfinished() || entry.isUnsettled())
        return Severity::Critical;
    if (const std::optional<Notice> effect =
            entry.result() ? scalingEffect(entry.result()->detail) : std::nullopt)
        return std::max(Severity::Warning, effect->severity);
    return entry.outcome() == Outcome::Applied ? Severity::Normal : Severity::Warning;
}

QString whatText(const AuditEntry &entry)
{
    if (entry.movesOffsets()) { // Its title needs none of its partitions, which can be many.
        const std::optional<ResetTarget> target = targetFromJson(entry.plan);
        return target ? titleText(*target) : entry.kind;
    }
    const Result<ChangePtr> change = changeFromJson(entry.plan, {});
    return change ? (*change)->summary().title : entry.kind;
}

QString detailText(const QJsonObject &detail)
{
    if (const std::optional<Notice> effect = scalingEffect(detail))
        return Tr::tr("%1. %2").arg(effect->what, effect->next);
    return detail.contains(u"ended") ? endingText(detail) + Tr::tr(".")
                                     : printable(detail[u"cause"].toString());
}

QString clusterText(const AuditEntry &entry)
{
    return entry.traits().label(entry.cluster);
}

QString reviewText(const AuditEntry &entry)
{
    return entry.check == codeOf(Approval::Solo) ? Tr::tr("SOLO") : printable(entry.reviewer);
}

std::vector<std::pair<QString, QString>> factsOf(const AuditEntry &entry)
{
    const auto count = [&entry](QStringView key) {
        return formatExact(entry.plan[key].toInteger());
    };
    std::vector<std::pair<QString, QString>> facts{
        {Tr::tr("Change"),
         !entry.movesOffsets() || entry.kind == u"split"
             ? Tr::tr("%1: %2").arg(entry.id, whatText(entry))
             : Tr::tr("%1: %2; %3 skipped, %4 replayed")
                   .arg(entry.id, whatText(entry), count(u"skipped"), count(u"replayed"))},
        {Tr::tr("Of"), Tr::tr("%1, in %2").arg(printable(entry.subject), clusterText(entry))},
        {Tr::tr("By"),
         Tr::tr("%1 (%2), at %3")
             .arg(printable(entry.who), printable(entry.login), formatDateTime(entry.at))},
        {Tr::tr("Reviewer"), entry.check == codeOf(Approval::ByCode)
                                 ? Tr::tr("%1, by code").arg(reviewText(entry))
                                 : reviewText(entry)},
        {Tr::tr("Reason"), printable(entry.reason)}};
    for (const auto &[question, label] :
         {std::pair(Question::SkipAgreedBy, Tr::tr("Skip agreed by")),
          std::pair(Question::SkipMadeGood, Tr::tr("Made good by")),
          std::pair(Question::Idempotent, Tr::tr("Idempotent")),
          std::pair(Question::Checkpointed, Tr::tr("No checkpoint")),
          std::pair(Question::Inexact, Tr::tr("Nearest offsets")),
          std::pair(Question::CatchUpGroup, Tr::tr("Catch-up group")),
          std::pair(Question::KeysMove, Tr::tr("Keys may move")),
          std::pair(Question::Downstream, Tr::tr("Room downstream")),
          std::pair(Question::Command, Tr::tr("Command allowed"))}) {
        if (entry.answers.contains(codeOf(question)))
            facts.emplace_back(label, printable(entry.answers[codeOf(question)].toString()));
    }
    facts.emplace_back(Tr::tr("Outcome"), outcomeText(entry));
    if (const QString detail = entry.result() ? detailText(entry.result()->detail) : QString();
        !detail.isEmpty())
        facts.emplace_back(Tr::tr("Detail"), detail);
    facts.emplace_back(Tr::tr("Backup"), entry.backup.isEmpty() && !entry.isOwn
                                             ? Tr::tr("Its plan, in the team folder")
                                             : QDir::toNativeSeparators(entry.backup));
    return facts;
}

QString unfinishedText(const AuditEntry &entry)
{
    if (entry.awaitsSecondHalf())
        return Tr::tr("The consumers of %1 in %2 may still be stopped. Change %3 stopped them at "
                      "%4, and Lagwarden has not started them.")
            .arg(shortened(entry.subject, 120), clusterText(entry), entry.id,
                 formatZoned(entry.at, u"yyyy-MM-dd HH:mm"_s));
    if (!entry.movesOffsets()) {
        return Tr::tr("Change %1 is unfinished: %2. %3. %4")
            .arg(entry.id, whatText(entry), wordFor(entry.outcome()),
                 entry.result() ? detailText(entry.result()->detail) : QString())
            .trimmed();
    }
    const PartitionResults results = resultsOf(entry);
    const auto count = [&results](PartitionResult::State state) {
        return std::ranges::count_if(
            results, [state](const auto &row) { return row.second.state == state; });
    };
    const QString start = (entry.outcome() == Outcome::Partial && !entry.result()->recovered
                               ? Tr::tr("Change %1 to group %2 was partly refused.")
                               : Tr::tr("Change %1 to group %2 was interrupted."))
                              .arg(entry.id, printable(entry.subject).left(120));
    if (entry.isUnsettled())
        return Tr::tr("%1 What was written is not known yet.").arg(start);
    const QString written = Tr::tr("%1 Written: %2 of %3.")
                                .arg(start, formatExact(count(PartitionResult::Written)),
                                     partitionCountText(std::ssize(results)));
    return count(PartitionResult::Changed) == 0
               ? written
               : Tr::tr("%1 These have moved since, so their result is not known: %2.")
                     .arg(written, formatExact(count(PartitionResult::Changed)));
}

QJsonObject auditJson(const AuditEntry &entry)
{
    QJsonArray events;
    for (const AuditEvent &event : entry.events) {
        events.append(QJsonObject{{u"time"_s, spellDateTime(event.at)},
                                  {u"outcome"_s, codeOf(event.outcome)},
                                  {u"recovered"_s, event.recovered},
                                  {u"detail"_s, entry.movesOffsets() ? QJsonValue() : event.detail},
                                  {u"login"_s, event.who}});
    }
    const Result<ChangePtr> remedy =
        entry.movesOffsets() ? Failure() : changeFromJson(entry.plan, {});
    const Proposal::SubjectKind kind =
        remedy ? (*remedy)->proposal().subjectKind : Proposal::OfGroup;
    const auto subjectIf = [&](Proposal::SubjectKind wanted) {
        return kind == wanted ? entry.subject : QJsonValue();
    };
    return {{u"id"_s, entry.id},
            {u"time"_s, spellDateTime(entry.at)},
            {u"kind"_s, entry.kind},
            {u"cluster"_s, entry.cluster},
            {u"cluster_id"_s, entry.clusterId},
            {u"drill"_s, orNull(entry.drill)},
            {u"group"_s, subjectIf(Proposal::OfGroup)},
            {u"topic"_s, subjectIf(Proposal::OfTopic)},
            {u"connector"_s, subjectIf(Proposal::OfConnector)},
            {u"what"_s, whatText(entry)},
            {u"terms"_s, remedy ? entry.plan[u"terms"] : QJsonValue()},
            {u"seen"_s, remedy ? entry.plan[u"seen"] : QJsonValue()},
            {u"handed_over"_s, entry.plan[u"handed_over"].toInteger()},
            {u"who"_s, entry.who},
            {u"login"_s, entry.login},
            {u"own"_s, entry.isOwn},
            {u"reason"_s, entry.reason},
            {u"answers"_s, entry.answers},
            {u"check"_s, entry.check},
            {u"solo"_s, entry.check == codeOf(Approval::Solo)},
            {u"reviewer"_s, orNull(entry.reviewer)},
            {u"target"_s, remedy ? QJsonValue() : entry.plan[u"target"]},
            {u"quiet_s"_s, remedy ? QJsonValue() : entry.plan[u"quiet_s"]},
            {u"skipped"_s, entry.plan[u"skipped"].toInteger()},
            {u"replayed"_s, entry.plan[u"replayed"].toInteger()},
            {u"partitions"_s, partitionsWithResults(entry)},
            {u"backup"_s, orNull(entry.backup)},
            {u"outcome"_s, codeOf(entry.outcome())},
            {u"unfinished"_s, entry.isUnfinished() || entry.isUnsettled()},
            {u"follows"_s, orNull(entry.follows)},
            {u"followed_by"_s, orNull(entry.followedBy)},
            {u"events"_s, events}};
}

QJsonObject auditJson(const std::vector<AuditEntry> &entries)
{
    QJsonArray changes;
    for (const AuditEntry &entry : entries)
        changes.append(auditJson(entry));
    return {{u"changes"_s, changes}};
}

QByteArray auditCsv(const std::vector<AuditEntry> &entries)
{
    const QStringList ofChange{u"id"_s,       u"time"_s,    u"kind"_s,   u"cluster"_s, u"drill"_s,
                               u"group"_s,    u"who"_s,     u"login"_s,  u"reason"_s,  u"check"_s,
                               u"reviewer"_s, u"outcome"_s, u"follows"_s};
    const QStringList ofAnswers{codeOf(Question::SkipAgreedBy), codeOf(Question::SkipMadeGood),
                                codeOf(Question::Idempotent)};
    const QStringList ofRow{u"topic"_s,   u"partition"_s, u"from"_s,   u"to"_s,
                            u"skipped"_s, u"replayed"_s,  u"result"_s, u"now"_s};
    const auto valuesOf = [](const QJsonObject &object, const QStringList &keys) {
        QVariantList values;
        for (const QString &key : keys)
            values << object[key].toVariant();
        return values;
    };
    QString text = (ofChange + ofAnswers + ofRow).join(u',') + u"\r\n"_s;
    for (const AuditEntry &entry : entries) {
        const QJsonObject change = auditJson(entry);
        const QVariantList shared = valuesOf(change, ofChange) + valuesOf(entry.answers, ofAnswers);
        const QJsonArray rows = entry.movesOffsets()
                                    ? change[u"partitions"].toArray()
                                    : QJsonArray{QJsonObject{{u"topic"_s, change[u"topic"]}}};
        for (const QJsonValueConstRef &row : rows)
            text += csvLine(shared + valuesOf(row.toObject(), ofRow)) + u"\r\n"_s;
    }
    return text.toUtf8();
}

} // namespace lagwarden
