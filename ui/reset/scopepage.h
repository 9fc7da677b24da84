// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace lagwarden {

class Banner;

/// The reset wizard's page for choosing the group, and which of its partitions to move.
class ScopePage : public StepPage
{
public:
    ScopePage(ChangeSession &session, const AssessmentPtr &cluster);

    void present() override;
    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return !ticked().empty(); }
    bool goOn() override { return true; }
    const QStringList &groups() const { return m_groupNames; }

    /// Starts over on this group, with only `origin` ticked.
    void setGroup(const QString &group, const std::optional<TopicPartition> &origin);

    std::vector<TopicPartition> ticked() const;

private:
    QTreeWidgetItem *itemFor(const QString &topic);
    void presentTopic(const Snapshot &snapshot, const QString &name);
    void tickAll(bool isTicked);
    void addTypedTopic();

    QStringList m_groupNames;
    QString m_group;
    std::optional<TopicPartition> m_origin;
    QComboBox *m_groups;
    Banner *m_problem;
    QTreeWidget *m_tree;
    QLineEdit *m_otherTopic;
    std::map<QString, QTreeWidgetItem *> m_topics;
};

} // namespace lagwarden
