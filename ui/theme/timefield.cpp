// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/timefield.h"

#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QComboBox>
#include <QLineEdit>

namespace lagwarden {

TimeField::TimeField(const QString &name, Millis utc)
    : m_text(makeField(name, u"2026-03-01 10:00:00"_s))
    , m_zone(makeZoneChoice())
    , m_which(new QComboBox)
{
    m_which->setObjectName("whichTime");
    m_which->setAccessibleName(Tr::tr("Which of the two times"));
    m_which->setPlaceholderText(Tr::tr("The clocks went back. Which one do you mean?"));
    m_which->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    makeColumn({.owner = this, .spacing = 4}, {makeRow({}, {{m_text, 1}, m_zone}), m_which});
    setFocusProxy(m_text);
    setTime(utc - utc % 1min);

    const auto takeEdit = [this] {
        askWhichIfTwice();
        emit edited();
    };
    connect(m_text, &QLineEdit::textEdited, this, takeEdit);
    connect(m_zone, &QComboBox::currentIndexChanged, this, takeEdit);
    connect(m_which, &QComboBox::activated, this, &TimeField::edited);
}

QTimeZone TimeField::zone() const
{
    const QByteArray id = m_zone->currentText().toUtf8();
    return id == QTimeZone::systemTimeZoneId() ? QTimeZone::systemTimeZone() : QTimeZone(id);
}

void TimeField::askWhichIfTwice()
{
    const Result<std::vector<Millis>> readings = parseReadings(m_text->text(), zone());
    const bool isTwice = readings && readings->size() == 2;
    m_which->clear();
    m_which->setVisible(isTwice);
    if (!isTwice)
        return;
    for (const auto &[text, time] :
         {std::pair(Tr::tr("The first, which is %1 UTC"), readings->front()),
          {Tr::tr("The second, which is %1 UTC"), readings->back()}})
        m_which->addItem(text.arg(formatUtc(time)), qint64(time.count()));
    m_which->setCurrentIndex(-1);
}

void TimeField::setTime(Millis utc)
{
    m_text->setText(formatUtc(utc + offsetAt(utc, zone()), u"yyyy-MM-dd HH:mm:ss"_s));
    askWhichIfTwice();
    m_which->setCurrentIndex(m_which->findData(qint64((utc - utc % 1s).count())));
}

Result<Millis> TimeField::time() const
{
    if (!zone().isValid())
        return Failure{
            Tr::tr("This computer does not know the zone %1.").arg(m_zone->currentText())};
    if (m_which->count() == 0)
        return parseDateTime(m_text->text(), zone());
    if (m_which->currentIndex() < 0)
        return Failure{Tr::tr("This time happened twice, because the clocks went back."),
                       Tr::tr("Choose which one you mean.")};
    return Millis(m_which->currentData().toLongLong());
}

QString inBothZones(Millis utc)
{
    const QTimeZone local = offsetAt(utc) == 0ms ? QTimeZone::systemTimeZone() : shownZone();
    const QString universal = formatDateTime(utc, QTimeZone::utc());
    return offsetAt(utc, local) == 0ms
               ? universal
               : Tr::tr("%1, which is %2").arg(formatDateTime(utc, local), universal);
}

} // namespace lagwarden
