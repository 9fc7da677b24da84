// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/parameterform.h"

#include "core/base/text.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>

namespace lagwarden {
namespace {

QStringList namesFor(Parameter::Type type, const Assessment &cluster)
{
    std::set<QString> names;
    for (const GroupLag &group : cluster.groups) {
        if (type == Parameter::Group)
            names.insert(group.name);
        for (const TopicLag &topic : group.topics) {
            if (type == Parameter::Topic)
                names.insert(topic.name);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

ParameterForm::ParameterForm(std::vector<Parameter> parameters, const AssessmentPtr &cluster)
    : m_parameters(std::move(parameters))
{
    const int columns = m_parameters.size() > 6 ? 4 : 3;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    for (int place = 0; const Parameter &parameter : m_parameters) {
        const int row = place / columns * 2;
        const int column = place++ % columns;
        grid->setColumnStretch(column, 1);
        if (parameter.type == Parameter::Flag) {
            auto *tick = new QCheckBox(parameter.label);
            connect(tick, &QCheckBox::clicked, this, &ParameterForm::edited);
            // Its label cannot wrap, and in one column would squeeze the others.
            grid->addWidget(m_fields[parameter.name] = tick, 2 * int(m_parameters.size()) + place,
                            0, 1, columns);
            continue;
        }
        QLineEdit *field = makeField(parameter.label, parameter.fallback);
        if (const QStringList names = cluster ? namesFor(parameter.type, *cluster) : QStringList();
            !names.isEmpty())
            field->setCompleter(new QCompleter(names, field));
        connect(field, &QLineEdit::textChanged, this, &ParameterForm::edited);
        QLabel *label = makeParagraph("secondary", parameter.label);
        label->setContentsMargins(0, row > 0 ? 4 : 0, 0, 0);
        grid->addWidget(label, row, column, Qt::AlignBottom);
        grid->addWidget(m_fields[parameter.name] = field, row + 1, column);
    }
}

void ParameterForm::fill(const TypedArguments &typed)
{
    for (const Parameter &parameter : m_parameters) {
        auto *field = qobject_cast<QLineEdit *>(m_fields.at(parameter.name));
        if (field && typed.contains(parameter.name)) {
            field->setText(typed.at(parameter.name));
            field->setCursorPosition(0);
        } else if (!focusProxy()) {
            setFocusProxy(m_fields.at(parameter.name));
        }
    }
}

TypedArguments ParameterForm::typed() const
{
    TypedArguments typed;
    for (const auto &[name, field] : m_fields) {
        const auto *tick = qobject_cast<QCheckBox *>(field);
        typed[name] = !tick               ? qobject_cast<QLineEdit *>(field)->text()
                      : tick->isChecked() ? u"yes"_s
                                          : QString();
    }
    return typed;
}

} // namespace lagwarden
