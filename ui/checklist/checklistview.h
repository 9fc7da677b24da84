// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace lagwarden {

class ChecklistProgress;
class StepCard;
class StepRow;

/// An incident's checklist: the next best step on top, and under it every step in its place.
class ChecklistView : public QWidget
{
    Q_OBJECT

public:
    explicit ChecklistView(bool isReadOnly);

    void present(const Incident &incident, const ChecklistState &checklistState);
    void choose(const QString &key);

    const QStringList &listed() const { return m_listed; }
    StepCard *card() const { return m_card; }

signals:
    void entered(const lagwarden::Event &event);
    void opened(const lagwarden::Destination &destination, const QString &group);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct PhaseParts
    {
        QWidget *heading = nullptr;
        QLabel *count = nullptr;
        QPushButton *fold = nullptr;
    };

    void addPhase(Phase phase);
    void addCommands();
    void takeEntry(const Event &event);
    void chooseNext();
    void refresh(bool mayMoveRows);
    QStringList keysToList() const;
    void layOutRows();
    void scrollToCard();

    bool m_isReadOnly;
    QString m_incidentId;
    QString m_title;
    bool m_namesGroups = false;
    ChecklistState m_checklistState;
    QString m_current;
    bool m_followsNext = true;           ///< This ends when the user first acts on a step.
    std::optional<Event> m_answerBefore; ///< The step's old answer, while a new one is saved.
    bool m_awaitsAnswer = false;
    bool m_hasVerdict = false;
    QStringList m_listed;
    QString m_laidOutAround;
    ChecklistProgress *m_progress;
    QPushButton *m_next;
    QLabel *m_whyNext;
    QVBoxLayout *m_list;
    QScrollArea *m_area;
    StepCard *m_card;
    std::map<QString, StepRow *> m_rows;
    std::array<PhaseParts, phaseCount> m_phases;
};

} // namespace lagwarden
