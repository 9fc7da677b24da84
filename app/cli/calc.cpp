// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/sums.h"
#include "core/calc/workload.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <cmath>

namespace lagwarden::cli {

namespace {

Result<double> parsePositive(const QString &text)
{
    Result<double> count = parseCount(text);
    if (count && *count < 1e-6)
        return Failure{Tr::tr("It must be more than 0.")};
    return count;
}

Result<Millis> parseTarget(const QString &text)
{
    Result<Millis> target = parseDuration(text);
    if (target && *target == 0ms)
        return Failure{Tr::tr("It must be more than 0.")};
    return target;
}

Result<CalcInputs> givensOf(const QCommandLineParser &parser)
{
    CalcInputs givens;
    std::optional<Failure> failure;
    const auto take = [&](const QString &option, auto &field, auto parse) {
        if (failure || !parser.isSet(option))
            return;
        if (const auto value = parse(parser.value(option)))
            field = *value;
        else
            failure = {u"--%1: %2"_s.arg(option, value.failure().what), value.failure().next};
    };
    take(u"backlog"_s, givens.backlog, parseCount);
    take(u"produce-rate"_s, givens.produceRate, parseCount);
    take(u"consume-rate"_s, givens.consumeRate, parseCount);
    take(u"consumer-rate"_s, givens.consumerRate, parsePositive);
    take(u"consumers"_s, givens.consumers,
         [](const QString &text) { return parseWhole(text, 0, maxPartitions); });
    take(u"partitions"_s, givens.partitions,
         [](const QString &text) { return parseWhole(text, 1, maxPartitions); });
    take(u"target"_s, givens.target, parseTarget);
    take(u"peak-rate"_s, givens.peakRate, parseCount);
    take(u"safety"_s, givens.safety, parsePositive);
    take(u"downstream-limit"_s, givens.downstreamLimit, parseCount);
    if (failure)
        return *failure;
    return givens;
}

struct Line
{
    QString key;
    QString label;
    std::optional<double> value;
    QString (*format)(double);
};

QString whole(double count)
{
    return count < 1e18 ? formatExact(std::llround(count)) : QString::number(count);
}

QString span(double seconds)
{
    const QString coarse = formatDuration(fromSeconds(seconds));
    return seconds < 120 ? Tr::tr("%1 s").arg(seconds, 0, 'g', 4)
                         : Tr::tr("%1 (%2 s)").arg(coarse, whole(seconds));
}

std::vector<Line> linesOf(const CalcResults &sums)
{
    return {
        {u"drain_s"_s, Tr::tr("Time to drain"), sums.drain, span},
        {u"processed_s"_s, Tr::tr("Today's backlog is read in"), sums.processed, span},
        {u"consume_rate"_s, Tr::tr("Consumed a second"), sums.capacity, formatRate},
        {u"growth_per_minute"_s, Tr::tr("Growth a minute"), sums.growthPerMinute, whole},
        {u"consumers_needed"_s, Tr::tr("Consumers needed, if work split evenly"),
         sums.consumersNeeded, whole},
        {u"consumers_useful"_s, Tr::tr("Consumers worth running"), sums.consumersUseful, whole},
        {u"idle_consumers"_s, Tr::tr("Idle consumers"), sums.idleConsumers, whole},
        {u"consumers_for_peak"_s, Tr::tr("Consumers for the peak"), sums.consumersForPeak, whole},
        {u"partitions_to_plan"_s, Tr::tr("Partitions to plan"), sums.partitionsToPlan, whole},
        {u"max_backlog"_s, Tr::tr("Largest tolerable backlog"), sums.largestBacklog, whole},
        {u"time_per_record_s"_s, Tr::tr("Time per record"), sums.timePerRecord,
         [](double seconds) { return Tr::tr("%1 ms").arg(seconds * 1000, 0, 'g', 4); }},
        {u"utilisation"_s, Tr::tr("Utilisation"), sums.utilisation,
         [](double share) -> QString { return whole(share * 100) + u'%'; }},
    };
}

} // namespace

ExitCode runCalc(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("calc: recovery and capacity sums, from whatever is given. It needs no cluster.\n"
               "Counts are like 3.6M or 3,600,000, and rates are records a second."));
    addJsonOption(parser);
    parser.addOptions({
        {u"backlog"_s, Tr::tr("Records left to read."), u"COUNT"_s},
        {u"produce-rate"_s, Tr::tr("What arrives; 0 if not given."), u"RATE"_s},
        {u"consume-rate"_s, Tr::tr("What the whole group reads."), u"RATE"_s},
        {u"consumer-rate"_s, Tr::tr("What one consumer can read."), u"RATE"_s},
        {u"consumers"_s, Tr::tr("How many are running."), u"COUNT"_s},
        {u"partitions"_s, Tr::tr("How many they share."), u"COUNT"_s},
        {u"target"_s, Tr::tr("The time allowed, such as 1h30m."), u"DURATION"_s},
        {u"peak-rate"_s, Tr::tr("The most that arrives."), u"RATE"_s},
        {u"safety"_s, Tr::tr("Headroom over the peak; 1.5 if not given."), u"FACTOR"_s},
        {u"downstream-limit"_s, Tr::tr("The most that all consumers together may read."),
         u"RATE"_s},
    });
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const Result<CalcInputs> givens = givensOf(parser);
    if (!givens)
        return fail(BadUsage, givens.failure());

    const CalcResults sums = calculate(*givens);
    QJsonObject object{{u"drains"_s, sums.drains ? QJsonValue(*sums.drains) : QJsonValue()},
                       {u"plan"_s, sums.advice.isEmpty() ? QJsonValue() : sums.advice}};
    std::vector<QStringList> rows;
    if (sums.drains == false)
        rows.push_back({Tr::tr("Time to drain"), Tr::tr("not draining")});
    for (const Line &line : linesOf(sums)) {
        object[line.key] =
            line.value ? QJsonValue(std::round(*line.value * 1e6) / 1e6) : QJsonValue();
        if (line.value)
            rows.push_back({line.label, line.format(*line.value)});
    }
    if (rows.empty())
        return fail(BadUsage,
                    {Tr::tr("Nothing follows from what was given."),
                     Tr::tr("Try --backlog 3.6M --produce-rate 2000 --consume-rate 5000.")});
    if (wantsJson(parser))
        print(object);
    else
        print(layOut(rows, u"ll")
              + (sums.advice.isEmpty() ? QString() : u'\n' + sums.advice + u'\n'));
    return Done;
}

} // namespace lagwarden::cli
