// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/finding.h"

#include "core/base/text.h"

#include <array>

namespace lagwarden {

namespace {

struct Entry
{
    const char *code;
    Severity severity;
    const char *word;
    const char *nextStep;
};

using enum Severity;

// In the order of FindingCode.
constexpr std::array<Entry, findingCodeCount> entries{{
    {"data-loss", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Data lost"),
     QT_TRANSLATE_NOOP("Lagwarden",
                       "Record the range, and check auto.offset.reset before any restart.")},
    {"offset-jump", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Offset jump"),
     QT_TRANSLATE_NOOP(
         "Lagwarden",
         "Record the range and plan how to make up for it. The low lag is not a recovery.")},
    {"out-of-range", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Out of range"),
     QT_TRANSLATE_NOOP("Lagwarden", "Find out whether the topic was recreated or truncated.")},
    {"broker-trouble", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Broker trouble"),
     QT_TRANSLATE_NOOP("Lagwarden", "Fix the broker first. More consumers will not help.")},
    {"rebalance-storm", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Rebalance storm"),
     QT_TRANSLATE_NOOP("Lagwarden", "Lower max.poll.records, set stable instance ids, or use a "
                                    "cooperative assignor. Do not start many consumers at once.")},
    {"no-consumers", Critical, QT_TRANSLATE_NOOP("Lagwarden", "No consumers"),
     QT_TRANSLATE_NOOP("Lagwarden", "Restart the consumers, and check the last deploy.")},
    {"unassigned", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Unassigned"),
     QT_TRANSLATE_NOOP("Lagwarden",
                       "Check the members' subscription and assignor. A restart of one "
                       "member makes the group assign all partitions anew.")},
    {"unread-topic", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Unread topic"),
     QT_TRANSLATE_NOOP("Lagwarden", "Restart the listener of that topic. If the group has left it "
                                    "for good, dismiss the topic.")},
    {"never-committed", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Never committed"),
     QT_TRANSLATE_NOOP("Lagwarden", "Check the consumer's log for a record that it fails on. If it "
                                    "keeps its offsets elsewhere, dismiss the topic.")},
    {"commits-stopped", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Commits stopped"),
     QT_TRANSLATE_NOOP("Lagwarden", "Check the job and its checkpoints. It may still be reading, "
                                    "so do not restart it on this alone.")},
    {"open-transaction", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Open transaction"),
     QT_TRANSLATE_NOOP("Lagwarden", "Find the producer, with kafka-transactions "
                                    "describe-producers. The consumers are not at fault.")},
    {"stalled", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Stalled"),
     QT_TRANSLATE_NOOP("Lagwarden", "Check the database, cache and remote calls behind the "
                                    "consumers. More consumers will not help.")},
    {"stuck-partition", Critical, QT_TRANSLATE_NOOP("Lagwarden", "Stuck partition"),
     QT_TRANSLATE_NOOP("Lagwarden", "Look at the records from the commit on. Quarantine and skip a "
                                    "bad one, unless order matters.")},
    {"hot-partition", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Hot partition"),
     QT_TRANSLATE_NOOP("Lagwarden",
                       "Look at the keys, and shard the hot one. More consumers will not help.")},
    {"slow-member", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Slow member"),
     QT_TRANSLATE_NOOP("Lagwarden", "Restart it, or move it to another host.")},
    {"consumer-slowdown", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Slowdown"),
     QT_TRANSLATE_NOOP("Lagwarden", "Check recent deploys and what lies downstream; roll back. Do "
                                    "not scale into a sick downstream.")},
    {"producer-surge", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Surge"),
     QT_TRANSLATE_NOOP(
         "Lagwarden",
         "Throttle non-core producers, or add consumers if there is room downstream.")},
    {"partition-limit", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Partition limit"),
     QT_TRANSLATE_NOOP(
         "Lagwarden",
         "Speed up each consumer, and add partitions for later. More consumers would sit idle.")},
    {"falling-behind", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Falling behind"),
     QT_TRANSLATE_NOOP("Lagwarden",
                       "Batch the consumers' work, add consumers, or throttle producers.")},
    {"retention-risk", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Retention risk"),
     QT_TRANSLATE_NOOP("Lagwarden",
                       "Check the brokers' disks, then extend the topic's retention.")},
    {"commits-expiring", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Commits expiring"),
     QT_TRANSLATE_NOOP("Lagwarden", "Have its consumers read those topics while the commits last. "
                                    "Once they are gone, restore them before any restart.")},
    {"recovering", Warning, QT_TRANSLATE_NOOP("Lagwarden", "Recovering"),
     QT_TRANSLATE_NOOP("Lagwarden", "Watch the load downstream.")},
    {"measuring", Normal, QT_TRANSLATE_NOOP("Lagwarden", "Measuring"),
     QT_TRANSLATE_NOOP("Lagwarden", "Wait for more commits.")},
    {"healthy", Normal, QT_TRANSLATE_NOOP("Lagwarden", "Healthy"), ""},
}};

} // namespace

QString codeOf(FindingCode code)
{
    return QString::fromLatin1(entries.at(size_t(code)).code);
}

std::optional<FindingCode> findingCodeOf(const QString &code)
{
    const auto found = std::ranges::find_if(
        entries, [&code](const Entry &entry) { return code == QLatin1StringView(entry.code); });
    return found == entries.end() ? std::nullopt
                                  : std::optional(FindingCode(found - entries.begin()));
}

QString wordFor(FindingCode code)
{
    return Tr::tr(entries.at(size_t(code)).word);
}

QString partitionTagFor(FindingCode code)
{
    switch (code) {
    case FindingCode::OutOfRange:
        return Tr::tr("Beyond");
    case FindingCode::BrokerTrouble:
        return Tr::tr("Broker");
    case FindingCode::OpenTransaction:
        return Tr::tr("Held");
    case FindingCode::StuckPartition:
        return Tr::tr("Stuck");
    case FindingCode::Unassigned:
    case FindingCode::UnreadTopic:
    case FindingCode::NeverCommitted:
        return Tr::tr("Unread");
    case FindingCode::HotPartition:
        return Tr::tr("Hot");
    case FindingCode::SlowMember:
        return Tr::tr("Slow");
    default:
        return {};
    }
}

QString nextStepFor(FindingCode code)
{
    return Tr::tr(entries.at(size_t(code)).nextStep);
}

Severity severityOf(AlarmLevel level)
{
    return level >= AlarmLevel::Critical ? Critical : level == AlarmLevel::None ? Normal : Warning;
}

Severity severityOf(FindingCode code)
{
    return entries.at(size_t(code)).severity;
}

} // namespace lagwarden
