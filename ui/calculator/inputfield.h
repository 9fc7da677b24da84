// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QWidget>

#include <optional>

class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;

namespace lagwarden {

/// A number field that tracks a given value until the user types another, and flags bad input.
class InputField : public QWidget
{
    Q_OBJECT

public:
    /// Decides how text is parsed. In value(), a duration is in seconds and 100% is 1.
    enum class Kind {
        Count,
        Rate,
        PositiveRate,
        Whole,
        PositiveWhole,
        Duration,
        PositiveDuration,
        Percent,
        Factor
    };

    /// A field with a `placeholder` may be left empty.
    InputField(const QString &label, Kind kind, const QString &placeholder = {});

    /// `origin` says where the value is from, such as "measured".
    void follow(std::optional<double> value, const QString &origin = {});
    void setSliderRange(double min, double max, double step);
    void edit(double value);
    void restore();
    /// Shows a problem that only the whole form can detect. An empty message withdraws it.
    void setError(const QString &message);

    std::optional<double> value() const { return m_isEdited ? m_edited : m_given; }
    bool isEdited() const { return m_isEdited; }
    QString problem() const;
    /// Is true if it has no problem, and either has a value or may be left empty.
    bool isUsable() const;
    QString label() const { return accessibleName(); }

signals:
    void changed();

private:
    void takeText();
    void showValue(std::optional<double> value);
    void refresh();

    Kind m_kind;
    std::optional<double> m_given;
    std::optional<double> m_edited;
    bool m_isEdited = false;
    QString m_problem;
    QString m_error;
    double m_step = 1;
    QLineEdit *m_text;
    QSlider *m_slider;
    QLabel *m_origin;
    QPushButton *m_restore;
    QLabel *m_message;
};

} // namespace lagwarden
