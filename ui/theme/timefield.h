// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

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
    /// Shows the time in UTC, to the second.
    void setTime(Millis utc);

signals:
    void edited();

private:
    QLineEdit *m_text;
    QComboBox *m_zone;
};

/// Formats a time in UTC and, where that differs, in this computer's zone.
QString inBothZones(Millis utc);

} // namespace lagwarden
