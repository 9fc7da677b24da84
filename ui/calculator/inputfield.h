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

/// A number that follows what it is given until someone types another. Nonsense gets a message
/// under it.
class InputField : public QWidget
{
    Q_OBJECT

public:
    /// How it is typed. Durations are seconds, and percentages shares.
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
    /// A problem that only the form can see; empty withdraws it.
    void object(const QString &message);

    std::optional<double> value() const { return m_isEdited ? m_edited : m_given; }
    bool isEdited() const { return m_isEdited; }
    QString problem() const;
    /// Has a value, or may go without, and has no problem.
    bool isUsable() const;
    QString label() const { return accessibleName(); }

signals:
    void changed();

private:
    void takeText();
    void show(std::optional<double> value);
    void refresh();

    Kind m_kind;
    std::optional<double> m_given;
    std::optional<double> m_edited;
    bool m_isEdited = false;
    QString m_problem;
    QString m_objection;
    double m_step = 1;
    QLineEdit *m_text;
    QSlider *m_slider;
    QLabel *m_origin;
    QPushButton *m_restore;
    QLabel *m_message;
};

} // namespace lagwarden
