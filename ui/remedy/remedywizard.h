// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/remedysession.h"
#include "ui/wizard/wizardframe.h"

class QProgressBar;

namespace lagwarden {

class ApplyPage;
class ApprovalForm;
class Banner;
class BriefView;
class Callout;
class GuardList;
class WishForm;

/// Leads through any remedy that moves no offsets. The preview follows the fields as they are
/// typed.
class RemedyWizard : public WizardFrame
{
    Q_OBJECT

public:
    enum Step { Plan, Review, Apply, Verify };

    RemedyWizard(ClusterConnection &connection, RemedyPlan::Kind kind, QWidget *parent);
    ~RemedyWizard() override;

    void begin(const TypedWishes &typed);
    /// The undo of a change, or the rest of it.
    void followUp(const AuditEntry &entry, bool undoes);

    /// Does not close in mid-write. A replay is stopped first.
    void reject() override;
    bool isOver() const override { return step() == Verify && !m_session->isApplying(); }

protected:
    void goOn() override;
    void goBack() override;

private:
    void addPages();
    void startSession();
    void preview();
    void previewIfOutdated();
    void refresh();
    void presentPlan();
    void presentReview();
    void presentVerify();
    void presentFrame();

    RemedyPlan::Kind m_kind;
    std::unique_ptr<RemedySession> m_session;
    std::optional<std::pair<AuditEntry, bool>> m_followed;
    QTimer m_typing;
    bool m_isRefreshing = false;

    WishForm *m_wishes;
    Banner *m_advice;
    Banner *m_problem;
    BriefView *m_brief;
    BriefView *m_reviewed;
    ApprovalForm *m_form;
    ApplyPage *m_apply;
    QPushButton *m_stop;
    Callout *m_call;
    QProgressBar *m_progress;
    BriefView *m_done;
    QLabel *m_output;
    QLabel *m_record;
    GuardList *m_guards;
    QPushButton *m_readAgain;
    QPushButton *m_finish;
    QPushButton *m_undo;
};

} // namespace lagwarden
