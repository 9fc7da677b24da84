// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace lagwarden {
namespace {

// One spelling everywhere: 4.200 pasted into an incident channel must not mean two things.
const QLocale &numbers()
{
    static const QLocale locale(QLocale::English);
    return locale;
}

} // namespace

QString formatCount(double count)
{
    if (std::abs(count) < 999.5)
        return QString::number(std::llround(count));
    for (const QChar suffix : {u'k', u'M', u'G', u'T'}) {
        count /= 1000;
        const double size = std::abs(count);
        if (size < 999.5 || suffix == u'T') {
            const int decimals = size < 9.995 ? 2 : size < 99.95 ? 1 : 0;
            return numbers().toString(count, 'f', decimals) + u' ' + suffix;
        }
    }
    Q_UNREACHABLE();
}

QString formatTick(double count)
{
    static const QRegularExpression zeros(uR"((?:\.0+|(\.\d)0)(?= ))"_s);
    return formatCount(count).replace(zeros, uR"(\1)"_s);
}

QString formatExact(qint64 count)
{
    return numbers().toString(count);
}

int pluralOf(qint64 count)
{
    return count == 1 || count == -1 ? 1 : 2;
}

QString formatRate(double rate)
{
    const double size = std::abs(rate);
    if (size == 0)
        return u"0"_s;
    if (size < 0.05)
        return u"<0.1"_s;
    if (size < 9.95)
        return numbers().toString(rate, 'f', 1);
    return size < 99'999.5 ? formatExact(std::llround(rate)) : formatCount(rate);
}

QString formatBytes(double bytes)
{
    int power = 0;
    for (; bytes >= 999.5 && power < 5; ++power)
        bytes /= 1000;
    return QString::number(power == 0 ? std::round(bytes) : bytes, 'g', 3) + u' '
           + u" kMGTP"_s.sliced(power, 1).trimmed() + u'B';
}

QString formatDuration(Millis span)
{
    const qint64 seconds = std::max(span, 0ms) / 1s;
    const qint64 minutes = seconds / 60;
    const qint64 hours = minutes / 60;
    if (seconds < 120)
        return Tr::tr("%1 s").arg(seconds);
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    if (hours >= 48)
        return Tr::tr("%1 d").arg(hours / 24);
    if (minutes % 60 == 0)
        return Tr::tr("%1 h").arg(hours);
    return Tr::tr("%1 h %2 min").arg(hours).arg(minutes % 60);
}

QString formatStopwatch(Millis span)
{
    span = std::max(span, 0ms);
    return (span < 1h ? QString() : u"%1:"_s.arg(span / 1h)) + formatUtc(span % 1h, u"mm:ss"_s);
}

QString formatUtc(Millis utc, const QString &pattern)
{
    return QDateTime::fromMSecsSinceEpoch(utc.count(), QTimeZone::utc())
        .toString(pattern.startsWith(u"d MMM") ? Tr::tr("d MMM") + pattern.mid(5) : pattern);
}

QString shortened(const QString &name, qsizetype longest)
{
    const QString text = printable(name);
    return text.size() > longest
               ? text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…'
               : text;
}

QString printable(const QString &name)
{
    QString shown;
    shown.reserve(name.size());
    for (const QChar character : name) {
        switch (character.category()) {
        case QChar::Other_Control:
        case QChar::Other_Format:
        case QChar::Separator_Line:
        case QChar::Separator_Paragraph:
            shown += u"\\u%1"_s.arg(int(character.unicode()), 4, 16, QChar(u'0'));
            break;
        default:
            shown += character;
        }
    }
    return shown;
}

QString withoutControls(const QString &text)
{
    const auto isControl = [&text](qsizetype at) {
        const char16_t code = text.at(at).unicode();
        if (code == u'\r')
            return !QStringView(text).sliced(at).startsWith(u"\r\n");
        return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7f && code < 0xa0)
               || (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    };
    QString safe;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isControl(at)) {
            safe += QStringView(text).sliced(copied, at - copied);
            safe += printable(text.at(at));
            copied = at + 1;
        }
    }
    return copied == 0 ? text : safe + text.sliced(copied);
}

QString listText(const QStringList &names)
{
    constexpr qsizetype maxNamed = 3;
    const QString named = names.mid(0, maxNamed).join(u", "_s);
    return names.size() <= maxNamed
               ? named
               : Tr::tr("%1 and %2 more").arg(named, formatExact(names.size() - maxNamed));
}

} // namespace lagwarden
