// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/stoppage.h"

#include "core/assessment/wording.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandbox.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace lagwarden {
namespace {

QString stopAdvice(const GroupWatch &watch)
{
    if (!watch.group() || (watch.group()->members->empty() && !watch.isEmpty()))
        return Tr::tr("The group's state cannot be read, so the change has to wait.");
    if (!watch.isEmpty()) {
        return Tr::tr("Kafka takes a reset only when the whole group is empty, whichever topics it "
                      "names. A member "
                      "that was killed, or has a static id, stays until its session times out.");
    }
    return watch.commitsUnjoined()
               ? Tr::tr("The group has no members, yet something commits to it. Find that job and "
                        "stop it.")
               : Tr::tr(
                     "The group is empty. Its commits must also stand still, since a consumer that "
                     "assigns its own partitions never shows as a member.");
}

} // namespace

StopPage::StopPage(ChangeSession &session)
    : StepPage(session, ChangeSession::Stop, Tr::tr("Stop consumers"))
    , m_memberCount(makeLabel({}, "figure"))
    , m_downtime(makeLabel({}, "figure"))
    , m_quiet(makeLabel({}, "figure"))
    , m_advice(makeParagraph("secondary"))
    , m_members(new QTreeWidget)
    , m_quietTime(makeField(Tr::tr("Commits must be still for")))
    , m_command(new CommandBox(session, StopStartPlan::Stop))
{
    QFrame *figures = makePanel("well");
    auto *grid = new QGridLayout(figures);
    grid->setContentsMargins(16, 12, 16, 10);
    grid->setVerticalSpacing(2);
    for (int column = 0;
         const auto &[name, figure] : {std::pair(Tr::tr("Members still there"), m_memberCount),
                                       {Tr::tr("Commits still for"), m_quiet},
                                       {Tr::tr("Downtime"), m_downtime}}) {
        figure->setAccessibleDescription(name);
        grid->addWidget(makeLabel(name, "secondary"), 0, column);
        grid->addWidget(figure, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    setUpList(m_members, Tr::tr("Members still there"),
              {Tr::tr("Member"), Tr::tr("Host"), Tr::tr("Partitions"), Tr::tr("Member id")});
    m_members->header()->setDefaultSectionSize(170);
    m_members->setColumnWidth(2, 90);
    m_quietTime->setFixedWidth(80);

    auto *bottom = makeRow(
        {}, {makeLabel(m_quietTime->accessibleName(), "secondary"),
             m_quietTime,
             {makeLabel(Tr::tr("At least 10s. Make it longer than a checkpoint."), "caption"), 1}});

    makeColumn({.owner = this, .spacing = 10},
               {figures, m_advice, {m_members, 1}, m_command, bottom});

    connect(m_quietTime, &QLineEdit::editingFinished, this, &StopPage::takeQuietTime);
}

void StopPage::takeQuietTime()
{
    const bool wasEdited = m_quietTime->isModified();
    m_quietTime->setModified(false);
    if (const Result<Millis> time = parseDuration(m_quietTime->text()); time && wasEdited)
        m_session.setQuietTime(*time);
}

void StopPage::listMembers(const std::vector<Member> &members)
{
    std::vector<QStringList> rows;
    rows.reserve(members.size());
    for (const Member &member : members) {
        rows.push_back({memberName(member), printable(member.host.section(u'/', -1)),
                        QString::number(member.assignment.size()), printable(member.id)});
    }
    std::ranges::sort(rows);
    while (m_members->topLevelItemCount() > std::ssize(rows))
        delete m_members->topLevelItem(int(rows.size()));
    for (int row = 0; const QStringList &texts : rows) {
        QTreeWidgetItem *item = row < m_members->topLevelItemCount()
                                    ? m_members->topLevelItem(row)
                                    : new QTreeWidgetItem(m_members);
        for (int column = 0; column < texts.size(); ++column)
            item->setText(column, texts[column]);
        ++row;
    }
}

StepPage::Heading StopPage::heading() const
{
    return {Tr::tr("Stop every consumer of this group"),
            Tr::tr("Stop them the way you normally do. To keep the outage short, you can go on and "
                   "arm Apply first.")};
}

QString StopPage::note() const
{
    const std::optional<Millis> downtime = m_session.watch().downtime();
    return downtime ? Tr::tr("down for %1").arg(formatDuration(*downtime)) : QString();
}

void StopPage::present()
{
    m_command->present();
    const GroupWatch &watch = m_session.watch();
    const Group *group = watch.group();
    listMembers(group ? *group->members : std::vector<Member>());
    m_memberCount->setText(group ? formatExact(std::ssize(*group->members)) : unknownMark);
    m_quiet->setText(watch.isEmpty() ? formatDuration(watch.quietFor()) : unknownMark);
    m_downtime->setText(watch.downtime() ? formatDuration(*watch.downtime()) : unknownMark);
    m_advice->setText(stopAdvice(watch));
    if (const QString quietTime = spellDuration(m_session.quietTime());
        !m_quietTime->isModified() && m_quietTime->text() != quietTime)
        m_quietTime->setText(quietTime);
}

} // namespace lagwarden
