// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/remedy/wishform.h"

#include "core/base/text.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>

namespace lagwarden {
namespace {

QStringList namesFor(Wish::Type type, const Assessment &cluster)
{
    std::set<QString> names;
    for (const GroupLag &group : cluster.groups) {
        if (type == Wish::Group)
            names.insert(group.name);
        for (const TopicLag &topic : group.topics) {
            if (type == Wish::Topic)
                names.insert(topic.name);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

WishForm::WishForm(std::vector<Wish> wishes, const AssessmentPtr &cluster)
    : m_wishes(std::move(wishes))
{
    const int columns = m_wishes.size() > 6 ? 4 : 3;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    for (int place = 0; const Wish &wish : m_wishes) {
        const int row = place / columns * 2;
        const int column = place++ % columns;
        grid->setColumnStretch(column, 1);
        if (wish.type == Wish::Flag) {
            auto *tick = new QCheckBox(wish.label);
            connect(tick, &QCheckBox::clicked, this, &WishForm::edited);
            grid->addWidget(m_fields[wish.name] = tick, row + 1, column);
            continue;
        }
        QLineEdit *field = makeField(wish.label, wish.hint);
        if (const QStringList names = cluster ? namesFor(wish.type, *cluster) : QStringList();
            !names.isEmpty())
            field->setCompleter(new QCompleter(names, field));
        connect(field, &QLineEdit::textChanged, this, &WishForm::edited);
        QLabel *label = makeParagraph("secondary");
        label->setText(wish.label);
        label->setContentsMargins(0, row > 0 ? 4 : 0, 0, 0);
        grid->addWidget(label, row, column, Qt::AlignBottom);
        grid->addWidget(m_fields[wish.name] = field, row + 1, column);
    }
}

void WishForm::fill(const TypedWishes &typed)
{
    for (const Wish &wish : m_wishes) {
        auto *field = qobject_cast<QLineEdit *>(m_fields.at(wish.name));
        if (field && typed.contains(wish.name)) {
            field->setText(typed.at(wish.name));
            field->setCursorPosition(0);
        } else if (!focusProxy()) {
            setFocusProxy(m_fields.at(wish.name));
        }
    }
}

Result<QJsonObject> WishForm::asked() const
{
    TypedWishes typed;
    for (const auto &[name, field] : m_fields) {
        const auto *tick = qobject_cast<QCheckBox *>(field);
        typed[name] = !tick               ? qobject_cast<QLineEdit *>(field)->text()
                      : tick->isChecked() ? u"yes"_s
                                          : QString();
    }
    return readWishes(m_wishes, typed, false);
}

} // namespace lagwarden
