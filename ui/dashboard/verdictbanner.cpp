// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/verdictbanner.h"

#include "core/assessment/suggestions.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/session/remedies.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// A shared cause goes ahead of the group's own verdict, unless that is a loss that draws near.
const ClusterFinding *headlineOf(const Assessment &cluster, const GroupLag &group)
{
    const Finding *verdict = group.trouble();
    return verdict && verdict->code != FindingCode::RetentionRisk ? cluster.sharedBy(group.name)
                                                                  : nullptr;
}

constexpr QMargins verdictMargins(42, 10, 16, 10);

} // namespace

VerdictBanner::VerdictBanner(QWidget *parent)
    : QWidget(parent)
    , m_group(makeParagraph("secondary"))
    , m_summary(makeParagraph("title"))
    , m_evidence(makeParagraph("secondary"))
    , m_log(makeParagraph("secondary"))
    , m_next(makeParagraph())
    , m_others(makeParagraph("secondary"))
    , m_action(makeButton({}, "primary"))
    , m_letGo(makeButton({}, "link"))
    , m_more(makeButton({}, "link"))
    , m_remedyRow(new QWidget)
{
    setAccessibleName(Tr::tr("Verdict"));
    m_more->setCheckable(true);
    auto *words = makeColumn({.spacing = 3}, {m_group, m_summary, m_evidence, m_log, m_next});
    auto *remedies = makeRow({.owner = m_remedyRow, .spacing = 14}, {});
    for (const Remedy &remedy : allRemedies()) {
        const Destination destination = Destination::ofRemedy(remedy.code);
        QPushButton *button = m_remedies[remedy.code] =
            makeButton(destinationText(destination), "next");
        remedies->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, destination] { emit changeWanted(destination); });
    }
    remedies->addStretch();
    m_remedyRow->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *buttons = makeColumn({.spacing = 6}, {{m_action, 0, Qt::AlignRight},
                                                {m_letGo, 0, Qt::AlignRight},
                                                {m_more, 0, Qt::AlignRight},
                                                Stretch{}});
    auto *upper = makeRow({.spacing = 16}, {{words, 1}, buttons});
    makeColumn({.owner = this, .margins = verdictMargins, .spacing = 3},
               {upper, m_remedyRow, m_others});

    connect(m_action, &QPushButton::clicked, this, [this] {
        const std::function<void()> act = m_act; // A copy: acting presents anew.
        act();
    });
    connect(m_letGo, &QPushButton::clicked, this, [this] {
        if (m_dismissable.isEmpty())
            emit acknowledged();
        else
            emit dismissed(QStringList(m_dismissable)); // A copy: dismissing presents anew.
    });
    connect(m_more, &QPushButton::toggled, this, &VerdictBanner::showOthers);
}

void VerdictBanner::present(const Assessment &cluster, const GroupLag *group,
                            std::optional<Millis> staleFor)
{
    setVisible(group ? !group->findings.empty() : !cluster.groups.empty());
    if (isHidden())
        return;
    layout()->setEnabled(false); // Or each child that is shown would wrap all the text anew.
    m_act = {};
    m_otherFindings.clear();
    const Severity before = m_severity;
    m_words = {.group = group ? shortened(group->name, 120) : QString()};
    m_group->setVisible(group != nullptr);
    m_dismissable = group ? dismissableTopics(*group) : QStringList();
    m_letGo->setText(m_dismissable.isEmpty() ? Tr::tr("Acknowledge")
                     : m_dismissable.size() == 1
                         ? Tr::tr("Dismiss the topic")
                         : Tr::tr("Dismiss %1 topics").arg(m_dismissable.size()));
    m_letGo->setVisible(!m_dismissable.isEmpty() || (group && lostCommits(*group)));
    if (group)
        presentGroup(cluster, *group);
    else
        presentCluster(cluster);
    if (staleFor) {
        m_severity = Severity::Unknown;
        m_words.summary = Tr::tr("%1 ago: %2").arg(formatDuration(*staleFor), m_words.summary);
    }
    m_group->setText(m_words.group);
    m_summary->setText(m_words.summary);
    m_evidence->setText(m_words.evidence);
    showText(m_log, m_words.logLine);
    showText(m_next, m_words.next);
    m_action->setVisible(bool(m_act));
    m_offered = group ? remediesFor(*group) : QStringList();
    offerRemedies();
    showOthers();
    layout()->setEnabled(true);
    update(0, 0, m_severity == before ? verdictMargins.left() : width(),
           height()); // The marker may move.
}

void VerdictBanner::presentGroup(const Assessment &cluster, const GroupLag &group)
{
    const Finding &verdict = group.findings.front();
    m_severity =
        group.alarm == AlarmLevel::None && !group.trouble() ? verdict.severity : group.severity();
    m_words.summary = verdict.summary;
    m_words.evidence = verdict.evidence;
    if (!verdict.logLine.isEmpty())
        m_words.logLine = Tr::tr("Its log ends: %1").arg(verdict.logLine);
    if (const ClusterFinding *shared = headlineOf(cluster, group)) {
        m_words.summary = shared->summary;
        m_words.evidence = shared->evidence + u'\n'
                           + Tr::tr("This one: %1. %2").arg(verdict.summary, verdict.evidence);
    }
    if (group.trouble())
        m_words.group += u" · "_s + sinceText(verdict, cluster.at.utc);
    m_words.next = group.trouble() ? Tr::tr("Next: %1").arg(nextStepFor(verdict.code))
                   : group.alarm != AlarmLevel::None
                       ? Tr::tr("Its alarm still stands. The list of alarms has the cause.")
                       : QString();
    for (auto other = group.findings.begin() + 1; other != group.findings.end(); ++other)
        m_otherFindings
            << Tr::tr("• %1. %2 %3").arg(other->summary, other->evidence, nextStepFor(other->code));
    offerActionFor(group);
}

bool VerdictBanner::leadsWithDisks(const Assessment &cluster, const GroupLag *group)
{
    return !group && cluster.diskFinding() && !cluster.groups.empty()
           && cluster.countAsBadAs(Severity::Warning) == 0;
}

void VerdictBanner::presentCluster(const Assessment &cluster)
{
    const GroupLag &worst = cluster.groups.front();
    const qsizetype troubled = cluster.countAsBadAs(Severity::Warning);
    const QString all = formatExact(std::ssize(cluster.groups));
    m_severity = worst.severity();
    if (leadsWithDisks(cluster, nullptr)) {
        const ClusterFinding *disks = cluster.diskFinding();
        m_severity = disks->severity;
        m_words = {.summary = disks->summary,
                   .evidence = disks->evidence,
                   .next = Tr::tr("Next: %1").arg(diskNextStep())};
        return offer(Tr::tr("Show the brokers"), [this] { emit brokersWanted(); });
    }
    if (troubled == 0) {
        const qsizetype healthy = std::ranges::count_if(cluster.groups, [](const GroupLag &group) {
            return group.finding(FindingCode::Healthy) && group.totals.backlog.complete();
        });
        m_words.summary = Tr::tr("No trouble found");
        m_words.evidence = healthy == std::ssize(cluster.groups)
                               ? Tr::tr("Every listed group is keeping up.")
                               : Tr::tr("Keeping up: %1 of %2. The others are being measured, or "
                                        "cannot be read in full.")
                                     .arg(formatExact(healthy), all);
        return;
    }
    m_words.summary =
        Tr::tr("Groups that need attention: %1 of %2").arg(formatExact(troubled), all);
    m_words.evidence = Tr::tr("Worst is %1. %2.")
                           .arg(printable(worst.name).left(120),
                                worst.trouble() ? worst.trouble()->summary : wordFor(worst));
    const ClusterFinding *shared = headlineOf(cluster, worst);
    if (shared) {
        m_words.next = Tr::tr("%1. %2").arg(m_words.summary, m_words.evidence);
        m_words.summary = shared->summary;
        m_words.evidence = shared->evidence;
    }
    for (const ClusterFinding &other : cluster.findings) {
        if (&other != shared && &other != cluster.diskFinding())
            m_otherFindings << u"• "_s + Tr::tr("%1. %2").arg(other.summary, other.evidence);
    }
    offer(Tr::tr("Open it"), [this, name = worst.name] { emit groupWanted(name); });
}

void VerdictBanner::offerActionFor(const GroupLag &group)
{
    const auto reset = [this] { emit changeWanted(Destination::ofRemedy(u"reset"_s)); };
    const std::vector<TopicPartition> &partitions = group.findings.front().partitions;
    switch (actionFor(group)) {
    case FindingAction::RestoreCommits:
        return offer(Tr::tr("Restore the commits…"), reset);
    case FindingAction::ResetOffsets:
        return offer(Tr::tr("Reset offsets…"), reset);
    case FindingAction::Acknowledge:
        return offer(Tr::tr("Acknowledge"), [this] { emit acknowledged(); });
    case FindingAction::InspectRecords:
        return offer(Tr::tr("Inspect the records"),
                     [this, id = group.suspectReport()
                                     ? group.suspectReport()->partition
                                     : partitions.front()] { emit recordsWanted(id); });
    case FindingAction::FindHotKey:
        return offer(Tr::tr("Find the hot key"),
                     [this, id = partitions.front()] { emit keysWanted(id); });
    case FindingAction::ShowMembers:
        return offer(Tr::tr("Show the members"), [this] { emit membersWanted(); });
    case FindingAction::ShowTasks:
        return offer(Tr::tr("Show the tasks"), [this] { emit tasksWanted(); });
    case FindingAction::ShowPods:
        return offer(Tr::tr("Show the pods"), [this] { emit podsWanted(); });
    case FindingAction::PlanRecovery:
        return offer(Tr::tr("Plan the recovery"), [this] { emit planWanted(); });
    case FindingAction::None:
        break;
    }
}

void VerdictBanner::offer(const QString &text, std::function<void()> action)
{
    m_action->setText(text);
    m_act = std::move(action);
}

/// As many as fit, of the most fitting; the Change menu has them all.
void VerdictBanner::offerRemedies()
{
    m_remedyRow->setVisible(!m_offered.empty());
    int room = size().shrunkBy(verdictMargins).width();
    const auto leftOut = std::ranges::find_if(m_offered, [&](const QString &remedy) {
        const int needed = m_remedies.at(remedy)->sizeHint().width();
        return needed > std::exchange(room, room - needed - m_remedyRow->layout()->spacing());
    });
    for (const auto &[remedy, button] : m_remedies)
        button->setVisible(std::find(m_offered.begin(), leftOut, remedy) != leftOut);
    // The cure for the verdict comes before those for the other findings.
    auto *row = static_cast<QBoxLayout *>(m_remedyRow->layout());
    for (int place = 0; place < m_offered.size(); ++place) {
        QPushButton *button = m_remedies.at(m_offered[place]);
        if (row->indexOf(button) == place)
            continue;
        row->removeWidget(button);
        row->insertWidget(place, button);
        if (place > 0)
            setTabOrder(m_remedies.at(m_offered[place - 1]), button);
    }
}

void VerdictBanner::resizeEvent(QResizeEvent *)
{
    setRole(m_summary, width() < 760 ? "narrowTitle" : "title");
    offerRemedies();
}

void VerdictBanner::showOthers()
{
    m_others->setText(m_otherFindings.join(u'\n'));
    m_others->setVisible(m_more->isChecked() && !m_otherFindings.isEmpty());
    m_more->setText(m_more->isChecked()
                        ? Tr::tr("Show less")
                        : Tr::tr("+%Ln more findings", nullptr, int(m_otherFindings.size())));
    m_more->setVisible(!m_otherFindings.isEmpty());
}

QString VerdictBanner::text() const
{
    QStringList lines{m_summary->text(), m_evidence->text(), m_next->text()};
    return isHidden() ? QString() : (lines + m_otherFindings).join(u'\n').trimmed();
}

void VerdictBanner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawTintedPanel(painter, rect(),
                    m_severity == Severity::Normal ? theme().panel : theme().colorOf(m_severity));
    drawMarker(painter, QPointF(23, m_summary->y() + m_summary->fontMetrics().height() / 2.0 + 1),
               m_severity, 13);
}

} // namespace lagwarden
