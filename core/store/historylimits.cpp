// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/historylimits.h"

#include "core/base/count.h"
#include "core/base/settings.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

const QString daysSetting = u"history/days"_s;
const QString sizeSetting = u"history/megabytes_per_day"_s;

Result<int> limitIn(const QString &key, int otherwise, int min, int max)
{
    // QSettings reads `1,000` as a list.
    Result<int> value = parseWhole(
        settings::value(key, QString::number(otherwise)).toStringList().join(u','), min, max);
    if (value)
        return value;
    return Failure{Tr::tr("History is not being pruned: %1 in settings.ini is wrong. %2")
                       .arg(key, value.failure().what),
                   Tr::tr("Set it anew under Tools, Settings.")};
}

} // namespace

Result<HistoryLimits> HistoryLimits::saved()
{
    const HistoryLimits usual;
    const Result<int> days = limitIn(daysSetting, usual.days, 1, maxDays);
    const Result<int> size =
        limitIn(sizeSetting, usual.megabytesPerDay, minMegabytes, maxMegabytes);
    if (!days || !size)
        return days ? size.failure() : days.failure();
    return HistoryLimits{*days, *size};
}

void HistoryLimits::save() const
{
    settings::setValue(daysSetting, QString::number(days));
    settings::setValue(sizeSetting, QString::number(megabytesPerDay));
}

} // namespace lagwarden
