// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/deploydialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "ui/theme/timefield.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lagwarden {

DeployDialog::DeployDialog(const QStringList &groups, std::function<Millis()> now, QWidget *parent)
    : QDialog(parent)
    , m_now(std::move(now))
    , m_what(makeField(Tr::tr("What"), Tr::tr("A version, a rollback or a setting")))
    , m_group(new QComboBox)
    , m_time(new TimeField(Tr::tr("When"), {}))
    , m_problem(makeParagraph("problem"))
{
    setUpWindow(this, Tr::tr("Mark a deploy"));
    m_what->setMaxLength(200);
    m_group->setAccessibleName(Tr::tr("Group"));
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString &group : groups)
        m_group->addItem(printable(group), group);
    m_time->setTime(m_now());
    QLabel *explanation = makeParagraph(
        "caption",
        Tr::tr("The timeline compares up to ten minutes before and after. Time per record up by "
               "over 20%, or throughput down by over 15%, is a regression."));

    auto *form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(10);
    form->addRow(Tr::tr("What"), m_what);
    form->addRow(Tr::tr("Group"), m_group);
    form->addRow(Tr::tr("When"), m_time);
    form->addRow(explanation);
    form->addRow(m_problem);
    form->addRow(makeDialogButtons(this, makeButton(Tr::tr("Mark"), "primary")));
    m_problem->hide();
    fitHeight(this, 480);
}

void DeployDialog::accept()
{
    const Result<Millis> time = m_time->time();
    if (!time || *time > m_now()) {
        showText(m_problem, time ? Tr::tr("That time is in the future. Check its zone.")
                                 : time.failure().text());
        fitHeight(this, width());
        return;
    }
    QDialog::accept();
    emit marked({*time,
                 events::deploy,
                 m_group->currentData().toString(),
                 {{u"text"_s, m_what->text().simplified()}},
                 operatorName()});
}

} // namespace lagwarden
