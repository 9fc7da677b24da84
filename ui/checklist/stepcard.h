// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace lagwarden {

/// Shows the current checklist item in full, with its evidence and the buttons that answer it.
class StepCard : public QFrame
{
    Q_OBJECT

public:
    enum Command { Confirm, NotApplicable, Reopen, Open, Assign, Note };

    StepCard();

    void setStep(const Step &step, bool namesGroup, bool isReadOnly);
    const Step &step() const { return m_step; }
    bool offers(Command command) const;
    void run(Command command);
    bool isTyping() const;
    void stopTyping();

signals:
    /// The receiver fills in the event's time and author.
    void entered(const lagwarden::Event &event);
    void opened(const lagwarden::Destination &destination, const QString &group);
    void finishedTyping();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPushButton *addCommand(Command command, const QString &text, const char *role);
    void ask(Command command, const QString &prompt, const QString &text = {});
    void takeTyped();

    Step m_step;
    Command m_typingFor = Note;
    QLabel *m_title;
    QLabel *m_how;
    QLabel *m_warning;
    QFrame *m_well;
    QLabel *m_look;
    QLabel *m_evidence;
    QLabel *m_record;
    QLineEdit *m_typed;
    std::map<Command, QPushButton *> m_buttons;
};

} // namespace lagwarden
