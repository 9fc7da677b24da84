// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/detailsdialog.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "ui/theme/layouts.h"
#include "ui/theme/timefield.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace lagwarden {

DetailsDialog::DetailsDialog(Setting setting, QWidget *parent)
    : QDialog(parent)
    , m_setting(std::move(setting))
    , m_title(makeField(Tr::tr("Title")))
    , m_severity(new QComboBox)
    , m_commander(makeField(Tr::tr("Commander")))
    , m_operator(makeField(Tr::tr("Your name")))
    , m_groups(new QListWidget)
    , m_start(new TimeField(Tr::tr("Start"), {}))
    , m_whyStart(makeLabel({}, "caption"))
    , m_end(new TimeField(Tr::tr("End"), {}))
    , m_problem(makeParagraph("problem"))
{
    const IncidentDetails &details = m_setting.details;
    const Purpose purpose = m_setting.purpose;
    setUpWindow(this, std::array{Tr::tr("Declare an incident"), Tr::tr("Incident details"),
                                 Tr::tr("Resolve the incident")}
                          .at(purpose));
    for (QLineEdit *field : {m_title, m_commander, m_operator})
        field->setMaxLength(200);
    m_title->setText(details.title);
    m_severity->setAccessibleName(Tr::tr("Severity"));
    m_severity->addItems({Tr::tr("SEV1: critical"), Tr::tr("SEV2: major"), Tr::tr("SEV3: minor"),
                          Tr::tr("SEV4: low")});
    m_severity->setCurrentIndex(details.severity - 1);
    m_commander->setText(details.commander);
    m_operator->setText(operatorName());
    m_start->setTime(details.start);
    m_end->setTime(details.end.value_or(0ms));
    connect(m_start, &TimeField::edited, this, [this] {
        m_isStartEdited = true;
        m_whyStart->clear();
    });

    auto *form = new QFormLayout;
    auto *layout = makeColumn({.owner = this, .margins = {16, 16, 16, 16}, .spacing = 10}, {});
    QLabel *caution = makeParagraph("warning");
    layout->addWidget(caution);
    if (const QStringList &leftovers = m_setting.leftovers; !leftovers.isEmpty()) {
        constexpr qsizetype maxListed = 12;
        QLabel *list = makeParagraph(
            "", u"•  "_s + leftovers.mid(0, maxListed).join(u"\n•  "_s)
                    + (leftovers.size() > maxListed
                           ? u'\n' + Tr::tr("and %1 more").arg(leftovers.size() - maxListed)
                           : QString()));
        QLabel *where = makeParagraph(
            "caption", Tr::tr("Resolving undoes nothing. They stay listed in the Change menu."));
        layout->addWidget(makeLabel(Tr::tr("Still in force"), "heading"));
        layout->addWidget(list);
        layout->addWidget(where);
    }
    layout->addLayout(form, 1);
    const auto add = [form](const QString &label, QWidget *field, bool isAsked) {
        QLabel *name = makeLabel(label);
        name->setFixedHeight(label.isEmpty() ? 0 : 32);
        form->addRow(name, field);
        form->setRowVisible(field, isAsked);
    };
    add(Tr::tr("Title"), m_title, purpose != Resolve);
    add(Tr::tr("Severity"), m_severity, purpose != Resolve);
    add(Tr::tr("Commander"), m_commander, purpose != Resolve);
    add(Tr::tr("Your name"), m_operator, purpose == Declare);
    add(Tr::tr("Start"), m_start, true);
    add({}, m_whyStart, purpose == Declare);
    add(Tr::tr("End"), m_end, details.end.has_value());
    add(Tr::tr("Groups"), makeGroupChooser(), purpose != Resolve);
    layout->addWidget(m_problem);
    layout->addLayout(
        makeDialogButtons(this, makeButton(std::array{Tr::tr("Declare"), Tr::tr("Save"),
                                                      Tr::tr("Resolve and draft the postmortem")}
                                               .at(purpose),
                                           "primary")));
    showText(caution, m_setting.caution);
    m_problem->hide();
    tabThroughLayouts(this);
    m_title->selectAll();
    fitHeight(this, 600);
}

QWidget *DetailsDialog::makeGroupChooser()
{
    m_groups->setAccessibleName(Tr::tr("Groups"));
    m_groups->setUniformItemSizes(true);
    m_groups->setMinimumHeight(180);
    m_whyStart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_groups->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QStringList &chosen = m_setting.details.groups;
    const auto add = [this, &chosen](const QString &name) {
        const GroupLag *group = m_setting.cluster ? m_setting.cluster->find(name) : nullptr;
        auto *item = new QListWidgetItem(printable(name), m_groups);
        if (group && group->trouble())
            item->setText(item->text() + u"  ·  "_s + wordFor(*group));
        item->setData(Qt::UserRole, name);
        item->setSizeHint({1, 28});
        item->setCheckState(chosen.contains(name) ? Qt::Checked : Qt::Unchecked);
    };
    for (const QString &name : chosen)
        add(name);
    for (size_t place = 0; m_setting.cluster && place < m_setting.cluster->groups.size(); ++place) {
        if (const QString &name = m_setting.cluster->groups[place].name; !chosen.contains(name))
            add(name);
    }

    QLineEdit *filter = makeField(Tr::tr("Filter groups"), Tr::tr("Filter"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        for (int row = 0; row < m_groups->count(); ++row) {
            QListWidgetItem *item = m_groups->item(row);
            item->setHidden(item->checkState() == Qt::Unchecked
                            && !item->text().contains(text.trimmed(), Qt::CaseInsensitive));
        }
    });
    auto *chooser = new QWidget;
    makeColumn({.owner = chooser}, {filter, m_groups});
    return chooser;
}

void DetailsDialog::suggestStart(Millis start, const QString &why)
{
    if (m_isStartEdited)
        return;
    m_setting.details.start = start;
    m_start->setTime(start);
    m_whyStart->setText(why);
}

Result<IncidentDetails> DetailsDialog::typed() const
{
    const IncidentDetails &before = m_setting.details;
    const Result<Millis> start = m_start->time();
    const Result<Millis> end = m_end->time();
    if (!start || !end)
        return start ? end.failure() : start.failure();
    // The fields show whole seconds, and one that was left alone changes nothing.
    const auto unlessSame = [](Millis time, Millis old) {
        return time == old / 1s * 1s ? old : time;
    };
    IncidentDetails details{.title = m_title->text().simplified(),
                            .severity = m_severity->currentIndex() + 1,
                            .commander = m_commander->text().simplified(),
                            .start = unlessSame(*start, before.start)};
    if (before.end)
        details.end = unlessSame(*end, *before.end);
    for (int row = 0; row < m_groups->count(); ++row) {
        if (m_groups->item(row)->checkState() == Qt::Checked)
            details.groups << m_groups->item(row)->data(Qt::UserRole).toString();
    }
    const Millis now = std::max(m_setting.now(), before.end.value_or(before.start));
    if (const Result<> valid = checkDetails(details, now); !valid)
        return valid.failure();
    return details;
}

void DetailsDialog::accept()
{
    const Result<IncidentDetails> details = typed();
    if (!details) {
        showText(m_problem, details.failure().text());
        fitHeight(this, width());
        return;
    }
    if (m_operator->isModified())
        setOperatorName(m_operator->text());
    QDialog::accept();
    emit settled(*details);
}

} // namespace lagwarden
