// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/postmortem/followupform.h"

#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace lagwarden {

FollowUpForm::FollowUpForm()
    : m_list(new QVBoxLayout)
{
    QPushButton *add = makeButton(Tr::tr("Add an action"), "link");
    connect(add, &QPushButton::clicked, this, [this] {
        addRow({.state = FollowUp::Open}).action->setFocus();
        tabThroughLayouts(window());
    });
    m_list->setSpacing(12);
    makeColumn({.owner = this}, {m_list, {add, 0, Qt::AlignLeft}});
}

const FollowUpForm::Row &FollowUpForm::addRow(const FollowUp &followUp)
{
    const Row row{new QWidget, makeField(Tr::tr("Action"), Tr::tr("What is to be done")),
                  makeField(Tr::tr("Owner"), Tr::tr("Owner")),
                  makeField(Tr::tr("Date"), Tr::tr("By when")), new QComboBox};
    row.state->setAccessibleName(Tr::tr("State"));
    for (const FollowUp::State state : {FollowUp::Suggested, FollowUp::Open, FollowUp::Done})
        row.state->addItem(wordFor(state));
    row.state->setCurrentIndex(followUp.state);
    connect(row.state, &QComboBox::activated, this, &FollowUpForm::edited);
    for (const auto &[field, text] : {std::pair(row.action, followUp.action),
                                      {row.owner, followUp.owner},
                                      {row.date, followUp.date}}) {
        field->setText(text);
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textEdited, this, [this, state = row.state] {
            if (state->currentIndex() == FollowUp::Suggested)
                state->setCurrentIndex(FollowUp::Open);
            emit edited();
        });
    }
    QPushButton *remove = makeButton(Tr::tr("Remove"), "link");
    connect(remove, &QPushButton::clicked, this, [this, widget = row.widget] {
        std::erase_if(m_rows, [widget](const Row &other) { return other.widget == widget; });
        widget->deleteLater();
        emit edited();
    });

    auto *grid = new QGridLayout(row.widget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(row.action, 0, 0, 1, 4);
    for (int column = 0;
         QWidget * part : std::initializer_list<QWidget *>{row.owner, row.date, row.state, remove})
        grid->addWidget(part, 1, column++);
    m_list->addWidget(row.widget);
    return m_rows.emplace_back(row);
}

void FollowUpForm::setFollowUps(const std::vector<FollowUp> &followUps)
{
    if (followUpsJson(followUps) == followUpsJson(this->followUps()))
        return;
    for (const Row &row : std::exchange(m_rows, {}))
        delete row.widget;
    constexpr size_t maxRows = 200;
    for (size_t row = 0; row < std::min(maxRows, followUps.size()); ++row)
        addRow(followUps[row]);
    tabThroughLayouts(window());
}

std::vector<FollowUp> FollowUpForm::followUps() const
{
    std::vector<FollowUp> all;
    for (const Row &row : m_rows) {
        if (!row.action->text().trimmed().isEmpty())
            all.push_back({row.action->text(), row.owner->text(), row.date->text(),
                           FollowUp::State(row.state->currentIndex())});
    }
    return all;
}

} // namespace lagwarden
