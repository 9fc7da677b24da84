// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/scopepage.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace lagwarden {
namespace {

enum ScopeColumn { NameColumn, CommitColumn, EndColumn, BacklogColumn, NoteColumn };

void alignNumbers(QTreeWidgetItem *item)
{
    for (const int column : {CommitColumn, EndColumn, BacklogColumn})
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

ScopePage::ScopePage(ChangeSession &session, const AssessmentPtr &cluster)
    : StepPage(session, ChangeSession::Plan, Tr::tr("Scope"))
    , m_groups(new QComboBox)
    , m_problem(new Banner)
    , m_tree(new QTreeWidget)
    , m_otherTopic(makeField(Tr::tr("Another topic"), Tr::tr("A topic with no commit yet")))
{
    m_groups->setAccessibleName(Tr::tr("Group"));
    m_groups->setPlaceholderText(Tr::tr("Choose a group"));
    m_groups->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_groups->setMinimumContentsLength(36);
    if (cluster)
        std::ranges::transform(cluster->groups, std::back_inserter(m_groupNames), &GroupLag::name);
    m_groupNames.sort();
    for (const QString &group : std::as_const(m_groupNames))
        m_groups->addItem(printable(group).left(200), group);
    m_tree->setAccessibleName(Tr::tr("Topics and partitions"));
    m_tree->setHeaderLabels({Tr::tr("Topic and partition"), Tr::tr("Committed"), Tr::tr("Log end"),
                             Tr::tr("Backlog"), QString()});
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setDefaultSectionSize(130);
    m_tree->setColumnWidth(NameColumn, 330);
    alignNumbers(m_tree->headerItem());
    setFocusProxy(m_tree);

    QPushButton *all = makeButton(Tr::tr("Select all"));
    QPushButton *none = makeButton(Tr::tr("Select none"));
    QPushButton *add = makeButton(Tr::tr("Add topic"));
    auto *top =
        makeRow({}, {makeLabel(Tr::tr("Group"), "secondary"), m_groups, Stretch{}, all, none});
    auto *bottom = makeRow({}, {{m_otherTopic, 1}, add, Stretch{2}});
    makeColumn({.owner = this, .spacing = 10}, {top, m_problem, {m_tree, 1}, bottom});

    connect(m_groups, &QComboBox::activated, this, [this] {
        if (m_groups->currentData().toString() != m_group)
            setGroup(m_groups->currentData().toString(), {});
    });
    connect(all, &QPushButton::clicked, this, [this] { tickAll(true); });
    connect(none, &QPushButton::clicked, this, [this] { tickAll(false); });
    connect(add, &QPushButton::clicked, this, &ScopePage::addTypedTopic);
    connect(m_otherTopic, &QLineEdit::returnPressed, this, &ScopePage::addTypedTopic);
    // A topic's item also changes with each of its partitions, and once for them all.
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (!item->parent())
            emit edited();
    });
}

void ScopePage::setGroup(const QString &group, const std::optional<TopicPartition> &origin)
{
    m_group = group;
    m_origin = origin;
    m_topics.clear();
    m_tree->clear();
    m_problem->setNotices({});
    if (!group.isEmpty() && m_groups->findData(group) < 0)
        m_groups->addItem(printable(group).left(200), group);
    m_groups->setCurrentIndex(m_groups->findData(group));
    m_session.watchGroup(group);
}

void ScopePage::addTypedTopic()
{
    const QString topic = m_otherTopic->text().trimmed();
    if (!isTopicName(topic)) {
        m_otherTopic->selectAll();
        m_otherTopic->setFocus();
        return;
    }
    m_otherTopic->clear();
    m_session.addTopic(topic);
}

QTreeWidgetItem *ScopePage::itemFor(const QString &topic)
{
    QTreeWidgetItem *&item = m_topics[topic];
    if (!item) {
        item = new QTreeWidgetItem(m_tree, {topic});
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setCheckState(NameColumn, Qt::Unchecked);
        alignNumbers(item);
    }
    return item;
}

void ScopePage::presentTopic(const Snapshot &snapshot, const QString &name)
{
    const Topic &topic = snapshot.topics.at(name);
    QTreeWidgetItem *parent = itemFor(name);
    Sum<qint64> backlog;
    for (int number = 0; number < std::ssize(topic.partitions); ++number) {
        const TopicPartition id{name, number};
        QTreeWidgetItem *item = parent->child(number);
        if (!item) {
            item = new QTreeWidgetItem({u"P%1"_s.arg(number)});
            item->setCheckState(NameColumn, id == m_origin ? Qt::Checked : Qt::Unchecked);
            alignNumbers(item);
            parent->addChild(item);
            if (number == 0)
                parent->setExpanded(snapshot.topics.size() == 1
                                    || (m_origin && m_origin->topic == name));
        }
        const PartitionLog *log = readableLog(snapshot, id);
        const std::optional<Commit> commit = readableCommit(snapshot, m_group, id);
        std::optional<qint64> unread;
        if (log && commit && commit->offset && commit->offset <= log->end->offset)
            unread = log->end->offset - std::max(*commit->offset, log->start->offset);
        backlog.add(unread);
        item->setText(CommitColumn, commit ? offsetText(*commit) : unknownMark);
        item->setText(EndColumn, log ? formatExact(log->end->offset) : unknownMark);
        item->setText(BacklogColumn, unread ? formatExact(*unread) : unknownMark);
        item->setText(NoteColumn, log ? QString() : Tr::tr("no leader answers"));
    }
    parent->setText(BacklogColumn, sumText(backlog));
    parent->setText(NoteColumn, topic.fault == Fault::NotFound ? Tr::tr("no such topic")
                                : topic.fault != Fault::None   ? Tr::tr("cannot be read")
                                : isStreamsInternal(m_group, name)
                                    ? Tr::tr("internal to Kafka Streams")
                                    : partitionCountText(parent->childCount()));
}

StepPage::Heading ScopePage::heading() const
{
    return {Tr::tr("Choose the partitions"), Tr::tr("Only those that you tick are changed.")};
}

QString ScopePage::note() const
{
    const OffsetChange *offsets = m_session.offsets();
    return partitionCountText(offsets ? std::ssize(offsets->plan().moves) : std::ssize(ticked()));
}

void ScopePage::present()
{
    const GroupWatch &watch = m_session.watch();
    m_groups->setEnabled(!m_session.consumers().mayHaveStopped());
    if (!watch.hasReading())
        return;
    const Result<> readable = checkGroupReadable(watch.latest(), m_group);
    m_problem->setNotices(readable
                              ? std::vector<Notice>()
                              : std::vector<Notice>{{Severity::Critical, readable.failure().what,
                                                     readable.failure().next}});
    const QSignalBlocker quiet(m_tree);
    for (const auto &[name, topic] : watch.latest().topics)
        presentTopic(watch.latest(), name);
}

void ScopePage::tickAll(bool isTicked)
{
    QSignalBlocker quiet(m_tree);
    for (const auto &[name, item] : m_topics)
        item->setCheckState(NameColumn, isTicked && !isStreamsInternal(m_group, name)
                                            ? Qt::Checked
                                            : Qt::Unchecked);
    quiet.unblock();
    emit edited();
}

std::vector<TopicPartition> ScopePage::ticked() const
{
    std::vector<TopicPartition> partitions;
    for (const auto &[name, item] : m_topics) {
        for (int number = 0; number < item->childCount(); ++number) {
            if (item->child(number)->checkState(NameColumn) == Qt::Checked)
                partitions.push_back({name, number});
        }
    }
    return partitions;
}

} // namespace lagwarden
