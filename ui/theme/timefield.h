// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QTimeZone>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lagwarden {

/// Edits a date and time beside its time zone, so that the zone is never left to be assumed.
class TimeField : public QWidget
{
    Q_OBJECT

public:
    TimeField(const QString &name, Millis utc);

    Result<Millis> time() const;
    /// Shows the time to the second, in the zone that the field has.
    void setTime(Millis utc);

signals:
    void edited();

private:
    QTimeZone zone() const;
    void askWhichIfTwice();

    QLineEdit *m_text;
    QComboBox *m_zone;
    QComboBox *m_which; ///< It shows only for a time that a clock change makes happen twice.
};

/// Formats a time in UTC and, where that differs, in the shown zone or else this computer's.
QString inBothZones(Millis utc);

} // namespace lagwarden
