// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace lagwarden {

class StepRail;

/// What every change's wizard has: which cluster this is, the steps, the lock, and a footer.
/// It deletes itself when it is closed, or when its connection is.
class WizardFrame : public QDialog
{
    Q_OBJECT

public:
    WizardFrame(const QString &title, ClusterConnection &connection, QWidget *parent);

    int page() const;

    ClusterConnection &connection() const { return m_connection; }

protected:
    /// A button with no text is hidden.
    struct Footer
    {
        QString note;
        QString cancel;
        bool hasBack = false;
        QString next;
        bool canGoOn = false;
    };

    void addStep(const QString &name, QWidget *page);
    void setSide(QWidget *side);
    void addFooterButton(QPushButton *button);
    void showPage(int step);
    /// Takes the ticks off this step and those after it, until the next showPage().
    void setFirstUndone(int step);
    void setStepNote(int step, const QString &note);
    void setSubject(const QString &subject);
    void setHeading(const QString &title, const QString &subtitle);
    void setFooter(const Footer &footer);
    /// `whileLocked` is the note under the lock, for as long as that is closed.
    void showLockState(const QString &whileLocked);

    void showEvent(QShowEvent *event) override;
    virtual void goOn() = 0;
    virtual void goBack() = 0;

private:
    QWidget *makeRail(const QString &title);

    ClusterConnection &m_connection;
    StepRail *m_rail;

    QLabel *m_subject;
    QLabel *m_lock;
    QLabel *m_lockNote;
    QLabel *m_title;
    QLabel *m_subtitle;
    QStackedWidget *m_pages;
    QHBoxLayout *m_body;
    QHBoxLayout *m_extraButtons;
    QLabel *m_note;
    QPushButton *m_cancel;
    QPushButton *m_back;
    QPushButton *m_next;
};

} // namespace lagwarden
