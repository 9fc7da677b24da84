// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"

#include <QWidget>

namespace lagwarden {

/// One page of the change wizard. It shows the session's state, and passes the operator's answers
/// on to it. The session outlives it.
class StepPage : public QWidget
{
    Q_OBJECT

public:
    struct Heading
    {
        QString title;
        QString subtitle;
    };

    /// `name` stands in the list of steps. Several pages in a row may belong to the Plan step.
    StepPage(ChangeSession &session, ChangeSession::Step step, QString name)
        : m_session(session)
        , m_step(step)
        , m_name(std::move(name))
    {}

    ChangeSession::Step step() const { return m_step; }
    const QString &name() const { return m_name; }

    /// Called when the page comes into view, and present() at each change while it is there.
    virtual void enter() {}
    virtual void present() {}
    virtual Heading heading() const = 0;
    /// Gives a few words to show under its name in the list of steps, once it is done.
    virtual QString note() const { return {}; }
    virtual bool isComplete() const { return m_session.canAdvance(); }
    /// Handles the Next button. Returns false if the wizard is to stay on this page.
    virtual bool goOn()
    {
        m_session.advance();
        return true;
    }

signals:
    void edited();

protected:
    ChangeSession &m_session;

private:
    ChangeSession::Step m_step;
    QString m_name;
};

} // namespace lagwarden
