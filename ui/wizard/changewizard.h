// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"
#include "ui/wizard/wizardframe.h"

namespace lagwarden {

class PlanSide;
class StepPage;

/// The wizard for a change of any kind, and for a second person's review of a saved plan. It lays
/// out the remedy's pages and shows the one that its ChangeSession is at.
class ChangeWizard : public WizardFrame
{
    Q_OBJECT

public:
    /// What the operator was looking at when they asked for the change.
    struct Origin
    {
        const GroupLag *group = nullptr; ///< The group on show. Used only while the wizard is made.
        QString chosenGroup;             ///< Empty unless the operator chose that group themselves.
        std::optional<TopicPartition> partition;
        TypedArguments arguments;     ///< These replace the ones that the remedy suggests.
        std::optional<qint64> offset; ///< The record on `partition` that is to be the target.
    };

    ChangeWizard(ClusterConnection &connection, const Remedy &remedy, const Origin &origin,
                 QWidget *parent);
    /// Begins at the preview of an undo, or of the rest of a change.
    ChangeWizard(ClusterConnection &connection, const Remedy &remedy, const AuditEntry &entry,
                 FollowUpKind kind, QWidget *parent);
    /// For the reviewer: shows the plan against the live cluster, and then gives its code or,
    /// if the plan came with a `request`, sends the answer.
    ChangeWizard(ClusterConnection &connection, const ChangePtr &saved,
                 const std::optional<ReviewRequest> &request, QWidget *parent);
    ~ChangeWizard() override;

    ChangeSession::Step step() const { return m_session->step(); }
    /// Is true once another wizard can replace it with nothing lost.
    bool isOver() const { return step() == ChangeSession::Verify && !m_session->isBusy(); }
    /// It stays open in mid-write, and until it has shown what became of the consumers.
    void reject() override;

protected:
    void goOn() override;
    void goBack() override;

private:
    ChangeWizard(ClusterConnection &connection, const Remedy &remedy,
                 ChangeSession::Purpose purpose, QWidget *parent);

    void addPage(StepPage *page);
    void addRequestPages(const Origin &origin);
    void addPagesFromPreview(const TypedArguments &arguments);
    void start();
    void refresh();
    void presentFooter();

    ChangeSession *m_session; ///< A child that is made after the frame's, so it outlives the pages.
    std::optional<ReviewRequest> m_request;
    std::vector<StepPage *> m_pages;
    int m_preview = 0;   ///< The preview's place among the pages. Those before it make the request.
    int m_planPage = 0;  ///< The page to show while the session is at its Plan step.
    int m_firstPage = 0; ///< The first page that Back leads to.
    int m_reached = 0;   ///< The last page before Verify that was on show.
    bool m_isRefreshing = false;
    PlanSide *m_side;
    QPushButton *m_readAgain;
    QPushButton *m_export;
    QPushButton *m_finish;
    QPushButton *m_undo;
};

} // namespace lagwarden
