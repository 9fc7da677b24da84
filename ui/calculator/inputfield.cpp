// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/inputfield.h"

#include "core/base/count.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/workload.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace lagwarden {

namespace {

using Kind = InputField::Kind;

Result<double> readNumber(QString text, Kind kind)
{
    if (kind == Kind::Duration || kind == Kind::PositiveDuration) {
        const Result<Millis> span = parseDuration(text);
        return span ? Result<double>(toSeconds(*span)) : span.failure();
    }
    if (kind == Kind::Whole || kind == Kind::PositiveWhole) {
        const Result<int> whole = parseWhole(text, kind == Kind::Whole ? 0 : 1, maxPartitions);
        return whole ? Result<double>(*whole) : whole.failure();
    }
    const QString units = kind == Kind::Percent  ? u"%"_s
                          : kind == Kind::Factor ? u"xX×"_s
                                                 : QString();
    if (text.size() > 1 && units.contains(text.back()))
        text.chop(1);
    return parseCount(text);
}

Result<double> parse(const QString &text, Kind kind)
{
    Result<double> number = readNumber(text, kind);
    if (!number)
        return number;
    if (kind == Kind::Percent)
        return *number <= 100 ? Result<double>(*number / 100)
                              : Failure{Tr::tr("It cannot be more than 100%.")};
    if (*number < 1e-3
        && (kind == Kind::PositiveRate || kind == Kind::PositiveDuration || kind == Kind::Factor))
        return Failure{Tr::tr("It must be more than 0.")};
    return number;
}

QString spell(double value, Kind kind)
{
    switch (kind) {
    case Kind::Rate:
    case Kind::PositiveRate:
        return (value < 10 ? QString::number(value, 'g', 2) : formatExact(std::llround(value)))
               + u" /s"_s;
    case Kind::Duration:
    case Kind::PositiveDuration:
        return formatDuration(fromSeconds(value));
    case Kind::Percent:
        return QString::number(value * 100) + u'%';
    case Kind::Factor:
        return QString::number(value) + u" ×"_s;
    default:
        return formatExact(std::llround(value));
    }
}

} // namespace

InputField::InputField(const QString &label, Kind kind, const QString &placeholder)
    : m_kind(kind)
    , m_text(new QLineEdit)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_origin(makeLabel({}, "caption"))
    , m_restore(makeButton(Tr::tr("Restore"), "link"))
    , m_message(makeParagraph("problem"))
{
    setAccessibleName(label);
    m_text->setAccessibleName(label);
    m_text->setProperty("role", u"compact"_s);
    m_text->setPlaceholderText(placeholder);
    m_text->setAlignment(Qt::AlignRight);
    m_text->setMaxLength(40);
    m_text->setFixedWidth(96);
    m_slider->setAccessibleName(label);
    m_slider->setFocusPolicy(Qt::ClickFocus);
    QLabel *name = makeLabel(label, "secondary");
    name->setFixedWidth(122);

    auto *row =
        makeRow({.spacing = 8}, {name, m_text, m_origin, m_restore, {m_slider, 100}, Stretch{1}});
    makeColumn({.owner = this, .spacing = 2}, {row, m_message});
    m_slider->hide();
    refresh();

    connect(m_text, &QLineEdit::textEdited, this, &InputField::takeText);
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) { edit(steps * m_step); });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        restore();
        emit changed();
    });
}

void InputField::follow(std::optional<double> value, const QString &origin)
{
    // Text does not change under someone who is about to type.
    if (m_given && m_text->hasFocus() && m_text->hasSelectedText())
        return;
    m_given = value;
    m_origin->setText(value ? origin : QString());
    if (!m_isEdited)
        showValue(value);
    refresh();
}

void InputField::setSliderRange(double min, double max, double step)
{
    const QSignalBlocker blocker(m_slider);
    m_step = step;
    m_slider->setRange(int(std::lround(min / step)), int(std::lround(max / step)));
    m_slider->show();
    refresh();
}

void InputField::edit(double value)
{
    showValue(value);
    takeText();
}

void InputField::restore()
{
    m_isEdited = false;
    m_problem.clear();
    showValue(m_given);
    refresh();
}

void InputField::setError(const QString &message)
{
    m_error = message;
    refresh();
}

QString InputField::problem() const
{
    return m_problem.isEmpty() ? m_error : m_problem;
}

bool InputField::isUsable() const
{
    return problem().isEmpty() && (value() || !m_text->placeholderText().isEmpty());
}

void InputField::takeText()
{
    const QString text = m_text->text().trimmed();
    m_isEdited = true;
    m_edited.reset();
    m_problem.clear();
    if (!text.isEmpty()) {
        if (const Result<double> number = parse(text, m_kind))
            m_edited = *number;
        else
            m_problem = number.failure().text();
    }
    refresh();
    emit changed();
}

void InputField::showValue(std::optional<double> value)
{
    if (const QString text = value ? spell(*value, m_kind) : QString(); text != m_text->text())
        m_text->setText(text);
}

void InputField::refresh()
{
    const QSignalBlocker blocker(m_slider);
    if (value() && !m_slider->isSliderDown())
        m_slider->setValue(int(std::min(std::round(*value() / m_step), 1e9)));
    m_origin->setVisible(!m_isEdited && !m_origin->text().isEmpty());
    m_restore->setVisible(m_isEdited && m_slider->isHidden());
    showText(m_message, problem());
}

} // namespace lagwarden
