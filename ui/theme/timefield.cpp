// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/timefield.h"

#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace lagwarden {

TimeField::TimeField(const QString &name, Millis utc)
    : m_text(makeField(name, u"2026-03-01 10:00:00"_s))
    , m_zone(new QComboBox)
{
    m_text->setText(formatUtc(utc, u"yyyy-MM-dd HH:mm:00"_s));
    m_zone->setAccessibleName(Tr::tr("Time zone"));
    m_zone->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_zone->setMinimumContentsLength(11);
    QByteArrayList zones = QTimeZone::availableTimeZoneIds();
    zones.prepend(QTimeZone::systemTimeZoneId());
    QStringList names{u"UTC"_s};
    for (const QByteArray &zone : std::as_const(zones))
        names << QString::fromUtf8(zone);
    names.removeDuplicates();
    m_zone->addItems(names);

    makeRow({.owner = this}, {{m_text, 1}, m_zone});
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textEdited, this, &TimeField::edited);
    connect(m_zone, &QComboBox::currentIndexChanged, this, &TimeField::edited);
}

void TimeField::setTime(Millis utc)
{
    m_zone->setCurrentIndex(0);
    m_text->setText(formatUtc(utc, u"yyyy-MM-dd HH:mm:ss"_s));
}

Result<Millis> TimeField::time() const
{
    const QTimeZone zone(m_zone->currentText().toUtf8());
    if (!zone.isValid())
        return Failure{
            Tr::tr("This computer does not know the zone %1.").arg(m_zone->currentText())};
    return parseDateTime(m_text->text(), zone);
}

QString inBothZones(Millis utc)
{
    const QString local = formatDateTime(utc, QTimeZone::systemTimeZone());
    return local == formatDateTime(utc)
               ? local
               : Tr::tr("%1, which is %2 here").arg(formatDateTime(utc), local);
}

} // namespace lagwarden
