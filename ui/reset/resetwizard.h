// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"
#include "ui/wizard/wizardframe.h"

namespace lagwarden {

class ApplyPage;
class ApprovalForm;
class Banner;
class PlanSide;
class PreviewPage;
class RequestPage;
class ScopePage;
class StopPage;
class TargetPage;
class VerifyPage;

/// Leads from step to step. What may be done is the session's to say.
class ResetWizard : public WizardFrame
{
    Q_OBJECT

public:
    enum Step { Scope, Aim, Preview, Review, Stop, Apply, Verify };

    /// With a page of its own, which it takes over, it is a skip or a split.
    ResetWizard(ClusterConnection &connection, QWidget *parent, RequestPage *own = nullptr);
    ~ResetWizard() override;

    /// The group may be empty, and is then chosen in the first step.
    void begin(const QString &group, const std::optional<TopicPartition> &origin = {});
    /// Goes straight to the preview of an undo, or of the rest of a change.
    void followUp(const AuditEntry &entry, ResetTarget::Mode mode);
    /// Goes to the preview of putting back the commits that the group has lost.
    void restore(const GroupLag &group);

    /// Does not close in mid-write, nor before it has said to start the consumers.
    void reject() override;
    bool isOver() const override { return step() == Verify; }

protected:
    void goOn() override;
    void goBack() override;

private:
    void addPages();
    void connectPages();
    void openSession(const QString &group);
    void go(Step next);
    void startPreview();
    void followSession();
    void refresh();
    void presentPage();
    void presentHeading();
    void presentFooter();
    Guards guardsOfStep() const;
    void saveForReview();

    std::unique_ptr<ResetSession> m_session;
    std::optional<ResetRequest> m_followUp;
    QString m_leftUnfinished; ///< What a cancel would leave of the change that is followed up.
    bool m_hasAskedToStop = false;
    bool m_isRefreshing = false;

    RequestPage *m_own;
    ScopePage *m_scope;
    TargetPage *m_target;
    PreviewPage *m_preview;
    Banner *m_turned;
    ApprovalForm *m_form;
    StopPage *m_stop;
    ApplyPage *m_apply;
    VerifyPage *m_verify;
    PlanSide *m_side;
    QPushButton *m_readAgain;
    QPushButton *m_export;
    QPushButton *m_finish;
    QPushButton *m_undo;
};

} // namespace lagwarden
