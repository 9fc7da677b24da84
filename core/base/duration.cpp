// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/duration.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace lagwarden {

Result<Millis> parseDuration(const QString &text)
{
    // An M before the T of an ISO duration means months, so that form needs its own pattern.
    static const QString number = uR"(\s*(\d+(?:\.\d+)?)\s*)"_s;
    static const QRegularExpression plain(
        u"^(?:%1d)?(?:%1h)?(?:%1m)?(?:%1s)?(?:%1ms)?$"_s.arg(number));
    static const QRegularExpression iso(u"^p(?:%1d)?(?:t(?:%1h)?(?:%1m)?(?:%1s)?)?$"_s.arg(number));
    static const QRegularExpression bare(u"^%1$"_s.arg(number));
    constexpr std::array<Millis, 5> units{24h, 1h, 1min, 1s, 1ms};
    constexpr Millis longest = 366 * 24h;

    QString spelling = text.trimmed().toLower();
    // What formatDuration() shows in Chinese can be edited in place.
    for (const auto &[word, unit] : {std::pair(u"天"_s, u"d"_s),
                                     {u"小时"_s, u"h"_s},
                                     {u"分钟"_s, u"m"_s},
                                     {u"毫秒"_s, u"ms"_s},
                                     {u"秒"_s, u"s"_s}})
        spelling.replace(word, unit);
    static const QRegularExpression filler(uR"(,\s| and | ago$)"_s);
    static const QRegularExpression unitWord(
        uR"((?<=[\d\s])(?|(d)ays?|(h)(?:ours?|rs?)|(m)in(?:ute)?s?|(s)ec(?:ond)?s?|(ms)ecs?)(?![a-z]))"_s);
    static const QRegularExpression milliseconds(uR"(milli(?:second)?s?\b)"_s);
    spelling = spelling.replace(filler, u" "_s)
                   .replace(milliseconds, u"ms"_s)
                   .replace(unitWord, u"\\1"_s)
                   .trimmed();
    if (bare.match(spelling).hasMatch())
        spelling += u's';
    const auto match = (spelling.startsWith(u'p') ? iso : plain).match(spelling);
    if (match.lastCapturedIndex() < 1) {
        return Failure{Tr::tr("\"%1\" is not a duration.").arg(text),
                       Tr::tr("Write it like 90s, 15m, 1h30m or 2 hours.")};
    }
    double total = 0;
    for (int unit = 0; unit < match.lastCapturedIndex(); ++unit)
        total += match.captured(unit + 1).toDouble() * double(units.at(unit).count());
    if (total > double(longest.count()))
        return Failure{Tr::tr("\"%1\" is longer than a year.").arg(text)};
    return Millis(std::llround(total));
}

QString spellDuration(Millis span)
{
    return span % 1s == 0ms ? u"%1s"_s.arg(span / 1s) : u"%1ms"_s.arg(span.count());
}

QString spellInLargestUnit(Millis span)
{
    for (const auto &[unit, letter] :
         {std::pair<Millis, QChar>(24h, u'd'), {1h, u'h'}, {1min, u'm'}}) {
        if (span > 0ms && span % unit == 0ms)
            return QString::number(span / unit) + letter;
    }
    return spellDuration(span);
}

} // namespace lagwarden
