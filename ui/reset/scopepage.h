// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace lagwarden {

class Banner;

/// The group, and a tick for each of its topics and partitions.
class ScopePage : public QWidget
{
    Q_OBJECT

public:
    ScopePage(const QStringList &groups);

    /// Nothing is ticked but `origin`.
    void setGroup(const QString &group, const std::optional<TopicPartition> &origin);
    void present(const GroupWatch &watch);
    std::vector<TopicPartition> ticked() const;

signals:
    void groupChosen(const QString &group);
    void topicAdded(const QString &topic);
    void edited();

private:
    QTreeWidgetItem *itemFor(const QString &topic);
    void presentTopic(const Snapshot &snapshot, const QString &name);
    void tickAll(bool isTicked);
    void addTypedTopic();

    QString m_group;
    std::optional<TopicPartition> m_origin;
    QComboBox *m_groups;
    Banner *m_problem;
    QTreeWidget *m_tree;
    QLineEdit *m_otherTopic;
    std::map<QString, QTreeWidgetItem *> m_topics;
};

} // namespace lagwarden
