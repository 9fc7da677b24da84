// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace lagwarden {

/// The current checklist item, with all that can be said of it.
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
    /// Its time and author are left to the receiver.
    void entered(const lagwarden::Event &event);
    void opened(const lagwarden::Destination &destination, const QString &group);
    /// The keyboard can go back to the list.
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
