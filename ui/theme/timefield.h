// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lagwarden {

/// A date and time beside the zone that it is in, which is never left to be assumed.
class TimeField : public QWidget
{
    Q_OBJECT

public:
    TimeField(const QString &name, Millis utc);

    Result<Millis> time() const;
    /// To the second, in UTC.
    void setTime(Millis utc);

signals:
    void edited();

private:
    QLineEdit *m_text;
    QComboBox *m_zone;
};

/// In UTC and, where that differs, on this computer's clock.
QString inBothZones(Millis utc);

} // namespace lagwarden
