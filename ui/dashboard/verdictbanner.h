// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/runbook/checklist.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

/// Says what is wrong with a group or cluster, the evidence, and what to do next.
class VerdictBanner : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictBanner(QWidget *parent = nullptr);

    /// With a null `group`, it shows the verdict on the whole cluster.
    void present(const Assessment &cluster, const GroupLag *group, std::optional<Millis> staleFor);
    /// Whether the verdict is that a disk is filling, as it is where no group has a trouble.
    static bool leadsWithDisks(const Assessment &cluster, const GroupLag *group);
    QString text() const;

signals:
    void acknowledged();
    void dismissed(const QStringList &topics);
    void recordsWanted(const lagwarden::TopicPartition &partition);
    void keysWanted(const lagwarden::TopicPartition &partition);
    void planWanted();
    void changeWanted(const lagwarden::Destination &destination);
    void membersWanted();
    void tasksWanted();
    void podsWanted();
    void brokersWanted();
    void groupWanted(const QString &group);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void presentCluster(const Assessment &cluster);
    void presentGroup(const Assessment &cluster, const GroupLag &group);
    void offerActionFor(const GroupLag &group);
    void offer(const QString &text, std::function<void()> action);
    void offerRemedies();
    void showOthers();

    Severity m_severity = Severity::Normal;
    QStringList m_otherFindings;
    QStringList m_offered; ///< These are the codes of the remedies on offer.
    std::function<void()> m_act;
    QStringList m_dismissable;
    /// The labels get these once they are final, since each change of text lays the window out
    /// anew.
    struct Words
    {
        QString group;
        QString summary;
        QString evidence;
        QString next;
        QString logLine;
    };

    Words m_words;
    QLabel *m_group;
    QLabel *m_summary;
    QLabel *m_evidence;
    QLabel *m_log;
    QLabel *m_next;
    QLabel *m_others;
    QPushButton *m_action;
    QPushButton *m_letGo;
    QPushButton *m_more;
    QWidget *m_remedyRow;
    std::map<QString, QPushButton *> m_remedies;
};

} // namespace lagwarden
