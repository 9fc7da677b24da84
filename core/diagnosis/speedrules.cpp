// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/diagnosis/rules.h"

#include <algorithm>
#include <span>

namespace lagwarden::rules {

namespace {

struct Shortfall
{
    explicit Shortfall(std::vector<const Reader *> some)
        : readers(std::move(some))
    {
        for (const Reader *reader : readers) {
            rows.insert(rows.end(), reader->rows.begin(), reader->rows.end());
            backlog += reader->backlog;
            out += reader->out;
            units += reader->speedUnits();
            growth += std::max(0.0, reader->in - reader->out);
        }
    }
    explicit Shortfall(const Situation &situation)
        : Shortfall(situation.readersWhere(&Reader::isFailing))
    {}

    double outEach() const { return out / units; }
    bool isMostOf(const Shortfall &all) const
    {
        return !readers.empty() && (growth >= 0.7 * all.growth || backlog >= 0.9 * all.backlog);
    }

    std::vector<const Reader *> readers;
    Rows rows;
    double backlog = 0;
    double out = 0;
    double units = 0;
    double growth = 0;
};

std::map<QString, double> medianArrivalRates(const GroupLag &group)
{
    std::map<QString, std::vector<double>> rates;
    for (const PartitionLag &row : group.partitions)
        rates[row.id.topic].push_back(arrivalRate(row));
    std::map<QString, double> medians;
    for (auto &[topic, its] : rates) {
        std::ranges::sort(its);
        medians[topic] = its[(its.size() - 1) / 2];
    }
    return medians;
}

QString flowText(const Situation &situation)
{
    const Totals totals = situation.presentTotals();
    return Tr::tr("%1/s arrive and %2/s are read.").arg(sumText(totals.in), sumText(totals.out));
}

} // namespace

Found hotPartition(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Shortfall failing(situation);
    const std::map<QString, double> medians = medianArrivalRates(group);
    Rows hot;
    std::vector<const Reader *> hotReaders;
    double excess = 0;
    for (const Reader *reader : failing.readers) {
        const size_t before = hot.size();
        for (const PartitionLag *row : reader->rows) {
            const double usual = medians.at(row->id.topic);
            if (arrivalRate(*row) >= 2 * usual && arrivalRate(*row) - usual > 0.1 * reader->in) {
                hot.push_back(row);
                excess += arrivalRate(*row) - usual;
            }
        }
        if (hot.size() > before)
            hotReaders.push_back(reader);
    }
    // Without the excess, their readers would keep up.
    if (!Shortfall(hotReaders).isMostOf(failing) || excess < 0.9 * failing.growth)
        return std::nullopt;

    Finding finding = findingOn(FindingCode::HotPartition, group, hot);
    const PartitionLag &hottest = **std::ranges::max_element(
        hot, {}, [](const PartitionLag *row) { return arrivalRate(*row); });
    finding.summary = (hot.size() == 1 ? Tr::tr("%1 is hot: it gets far more than its share")
                                       : Tr::tr("%1 are hot: they get far more than their share"))
                          .arg(partitionsText(group, finding.partitions));
    finding.evidence =
        Tr::tr("%1 gets %2/s where a typical partition gets %3/s, and its reader cannot keep up.")
            .arg(partitionName(group, hottest.id), formatRate(arrivalRate(hottest)),
                 formatRate(medians.at(hottest.id.topic)));
    return finding;
}

Found slowMember(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Shortfall failing(situation);
    // A member that keeps up reads less than it could, so the comparison errs towards silence.
    const double best = std::ranges::max(situation.readers, {}, &Reader::out).out;
    std::vector<const Reader *> readers = failing.readers;
    std::erase_if(readers, [&](const Reader *reader) {
        const bool hasSlowed = reader->out < 0.85 * situation.past.bestRate.value_or(0);
        return !reader->member || reader->out + 2 * reader->error >= (hasSlowed ? 1 : 0.85) * best;
    });
    const Shortfall slow(readers);
    if (!slow.isMostOf(failing) || readers.size() * 2 > situation.readers.size())
        return std::nullopt;

    Finding finding = findingOn(FindingCode::SlowMember, group, slow.rows);
    QStringList names;
    QStringList hosts;
    for (const Reader *reader : readers) {
        const Member &member = group.members.at(*reader->member).member;
        names << memberName(member);
        hosts << printable(member.host);
    }
    hosts.removeDuplicates();
    finding.summary = (names.size() == 1 ? Tr::tr("%1 is far slower than the other members")
                                         : Tr::tr("%1 are far slower than the other members"))
                          .arg(listText(names));
    finding.evidence =
        Tr::tr("%1/s are read under backlog, on %2, where another member reads %3/s.")
            .arg(formatRate(slow.outEach()), listText(hosts), formatRate(best));
    return finding;
}

Found consumerSlowdown(const Situation &situation)
{
    const Shortfall failing(situation);
    const double before = situation.past.bestRate.value_or(0);
    // Uneven members are no slowdown, as long as together they read as much as ever.
    const double mean = situation.group.totals.out.sum / situation.speedUnits();
    if (failing.outEach() >= 0.85 * before || mean >= 0.95 * before)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::ConsumerSlowdown, situation.group, failing.rows);
    finding.speedShare = failing.outEach() / before;
    finding.summary = Tr::tr("The consumers have slowed down");
    finding.evidence =
        (failing.readers.front()->member
             ? Tr::tr("Each reads %1/s under backlog, down from at least %2/s.")
             : Tr::tr("Each partition is read at %1/s under backlog, down from at least %2/s."))
            .arg(formatRate(failing.outEach()), formatRate(before))
        + u' ' + flowText(situation);
    return finding;
}

/// The range assignor gives the first members a partition of every topic, and the last ones none.
Found unevenAssignment(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Shortfall failing(situation);
    if (!group.membersKnown || group.members.empty() || group.protocol == GroupProtocol::Share
        || isStreamsApplication(group) || !failing.readers.front()->member)
        return std::nullopt;
    const auto countOf = [](const MemberLag &entry) { return entry.totals.backlog.expected; };
    const auto lightest = std::ranges::min_element(group.members, {}, countOf);
    const int fewest = countOf(*lightest);
    const int most = countOf(*std::ranges::max_element(group.members, {}, countOf));
    const bool failsForItsShare = std::ranges::all_of(failing.readers, [&](const Reader *reader) {
        // Members of one group may each subscribe to a topic of their own, and cannot then share.
        const QString &topic = reader->rows.front()->id.topic;
        const bool couldShare =
            reader->rows.back()->id.topic != topic
            || std::ranges::count(lightest->member.assignment, topic, &TopicPartition::topic) > 0;
        return reader->member && couldShare
               && countOf(group.members.at(*reader->member)) >= fewest + 2;
    });
    const double capacity = failing.outEach() * double(group.members.size());
    if (!failsForItsShare || capacity < group.totals.in.sum)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::UnevenAssignment, group, failing.rows);
    finding.summary = Tr::tr("Uneven assignment: a few members have most of the partitions");
    finding.evidence =
        Tr::tr("Members have from %1 to %2 partitions each. Evenly spread, they could read about "
               "%3/s, and %4/s arrive.")
            .arg(formatExact(fewest), formatExact(most), formatRate(capacity),
                 sumText(group.totals.in));
    return finding;
}

Found producerSurge(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Shortfall failing(situation);
    // A rise that the group bore for long before it fell behind is not the cause.
    const double failingFor = failing.backlog / std::max(failing.growth, 1e-6);
    const TopicLag *steepest = nullptr;
    double excess = 0;
    const auto excessOf = [](const TopicLag &topic) {
        return topic.inLately - topic.baseline->rate;
    };
    for (const TopicLag &topic : group.topics) {
        if (topic.left || !topic.baseline || topic.inLately < 1.3 * topic.baseline->rate
            || toSeconds(situation.past.now - topic.baseline->until - 5min) > 4 * failingFor)
            continue;
        excess += excessOf(topic);
        if (!steepest || excessOf(topic) > excessOf(*steepest))
            steepest = &topic;
    }
    if (!steepest || excess < 0.5 * failing.growth || excess < 0.1 * group.totals.in.sum)
        return std::nullopt;

    Finding finding = findingOn(FindingCode::ProducerSurge, group, failing.rows);
    finding.summary = Tr::tr("Producer surge: the consumers cannot keep up");
    finding.evidence =
        Tr::tr("%1 gets %2/s, up from %3/s before %4; the group reads %5/s.")
            .arg(steepest->name, formatRate(steepest->inLately),
                 formatRate(steepest->baseline->rate),
                 formatZoned(steepest->baseline->until, u"HH:mm"_s), sumText(group.totals.out));
    if (steepest->baseline->isImported)
        finding.evidence += u' ' + Tr::tr("The earlier rate is imported from Prometheus.");
    if (!situation.past.sawItKeepUp)
        finding.evidence +=
            u' ' + Tr::tr("Its earlier speed was not seen, so it may also have slowed down.");
    return finding;
}

Found partitionLimit(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const qsizetype partitions =
        std::ranges::count(group.partitions, false, &PartitionLag::topicLeft);
    if (std::ssize(group.members) < partitions || group.protocol == GroupProtocol::Share)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::PartitionLimit, group, Shortfall(situation).rows);
    finding.summary = Tr::tr("Falling behind, with a consumer on every partition");
    finding.evidence = Tr::tr("Members: %1. Partitions: %2.")
                           .arg(formatExact(std::ssize(group.members)), formatExact(partitions))
                       + u' ' + flowText(situation);
    return finding;
}

Finding fallingBehind(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Shortfall failing(situation);
    const bool grows = std::ranges::any_of(failing.readers, [](const Reader *reader) {
        return reader->state == Reader::State::Growing;
    });
    Finding finding = findingOn(FindingCode::FallingBehind, group, failing.rows);
    finding.summary =
        grows ? Tr::tr("Falling behind by %1 a minute").arg(formatCount(failing.growth * 60))
              : Tr::tr("Behind, and not gaining");
    finding.evidence = flowText(situation);
    if (failing.readers.size() < situation.readers.size())
        finding.evidence +=
            u' ' + Tr::tr("The shortfall is on %1.").arg(partitionsText(group, finding.partitions));
    if (!situation.past.sawItKeepUp) {
        finding.evidence +=
            u' '
            + (std::ranges::all_of(group.topics, &TopicLag::hasHistory)
                   ? Tr::tr("Its earlier speed was not seen, so it may also have slowed down.")
                   : Tr::tr("There is no history, so the cause may be a surge or a slowdown."));
    }
    return finding;
}

/// A cause that lies in a few partitions or members rules out those that lie in all.
void explainSlowness(const Situation &situation, std::vector<Finding> &found)
{
    const size_t before = found.size();
    const auto apply = [&](std::initializer_list<Rule> list) {
        for (const auto rule : list) {
            if (Found finding = rule(situation))
                found.push_back(std::move(*finding));
        }
    };
    apply({hotPartition, slowMember});
    if (found.size() == before && !consumerSlowdown(situation) && unevenAssignment(situation))
        apply({unevenAssignment, producerSurge});
    if (found.size() == before)
        apply({consumerSlowdown, producerSurge, partitionLimit});
    if (found.size() == before)
        found.push_back(fallingBehind(situation));
    for (Finding &finding : std::span(found).subspan(before))
        dateShortfall(finding, situation, Shortfall(situation).rows);
}

} // namespace lagwarden::rules
