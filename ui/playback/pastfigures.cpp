// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/playback/pastfigures.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

Summary summarise(const std::optional<Sample> &sample)
{
    const Cell total = sample ? sample->frame.total : Cell();
    static const GroupSample none;
    const GroupSample &groupSample = sample && sample->groupSample ? *sample->groupSample : none;
    const auto spell = [&total](Metric metric, const auto &format) {
        const double value = total.value(metric);
        if (std::isnan(value))
            return unknownMark;
        return (total.isPartial(metric) ? u"≥ "_s : QString()) + format(value);
    };
    const auto spanText = [](double seconds) { return formatDuration(fromSeconds(seconds)); };
    const QString basis =
        !sample             ? Tr::tr("no data")
        : sample->isThinned ? Tr::tr("peak of %1").arg(formatDuration(sample->end - sample->begin))
                            : QString();
    const auto caption = [&basis](const QString &text) { return basis.isEmpty() ? text : basis; };

    Figure drain{Tr::tr("Time to drain"), unknownMark, caption(Tr::tr("as forecast then"))};
    if (groupSample.isNotDraining) {
        drain.value = Tr::tr("Not draining");
        drain.severity = Severity::Critical;
    } else if (groupSample.drain) {
        drain.value = *groupSample.drain == 0 ? Tr::tr("Caught up") : spanText(*groupSample.drain);
    }
    return {
        .figures = {
            {Tr::tr("Backlog"), spell(Metric::Backlog, formatCount), caption(Tr::tr("records")),
             spell(Metric::Backlog, [](double count) { return formatExact(qint64(count)); })},
            {Tr::tr("Oldest unread"), spell(Metric::Age, spanText), basis},
            {Tr::tr("In / Out per second"),
             spell(Metric::In, formatRate) + u" / "_s + spell(Metric::Out, formatRate),
             caption(groupSample.members ? Tr::tr("%Ln members", nullptr, int(*groupSample.members))
                                         : QString())},
            drain,
            {Tr::tr("Time to data loss"),
             groupSample.loss ? spanText(*groupSample.loss) : unknownMark,
             caption(groupSample.loss ? Tr::tr("as forecast then") : Tr::tr("none forecast"))}}};
}

} // namespace lagwarden
