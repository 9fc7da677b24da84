// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/changewizard.h"

#include "core/base/text.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/session/remedies.h"
#include "ui/reset/offsetspage.h"
#include "ui/reset/scopepage.h"
#include "ui/reset/skippage.h"
#include "ui/reset/splitpage.h"
#include "ui/reset/targetpage.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/answerpage.h"
#include "ui/wizard/applypage.h"
#include "ui/wizard/codepage.h"
#include "ui/wizard/planpage.h"
#include "ui/wizard/planside.h"
#include "ui/wizard/reviewpage.h"
#include "ui/wizard/stoppage.h"
#include "ui/wizard/verifypage.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace lagwarden {

ChangeWizard::ChangeWizard(ClusterConnection &connection, const Remedy &remedy,
                           ChangeSession::Purpose purpose, QWidget *parent)
    : WizardFrame(purpose == ChangeSession::Purpose::Review ? Tr::tr("Review a plan") : remedy.name,
                  connection, parent)
    , m_session(new ChangeSession(connection.changeService(), connection.scaling(), remedy, purpose,
                                  this))
    , m_side(new PlanSide)
    , m_readAgain(makeButton(Tr::tr("Read again")))
    , m_export(makeButton(Tr::tr("Export CSV…")))
    , m_finish(
          makeButton(remedy.stopsConsumers ? Tr::tr("Finish the rest…") : Tr::tr("Send the rest…")))
    , m_undo(makeButton(Tr::tr("Undo…")))
{
    setSide(m_side);
    for (QPushButton *button : {m_readAgain, m_export, m_finish, m_undo})
        addFooterButton(button);
    connect(m_readAgain, &QPushButton::clicked, this, [this] {
        if (m_firstPage == m_preview) {
            m_session->previewAgain();
        } else if (!m_pages.at(m_preview - 1)->goOn()) { // Its file, or its time, may have changed.
            goBack();
        }
    });
    connect(m_export, &QPushButton::clicked, this, [this] {
        const ResetPlan &plan = m_session->offsets()->plan();
        saveAs(this, u"%1 targets"_s.arg(plan.group), u"csv"_s, spellOffsets(plan.targets()));
    });
    for (const auto &[button, kind] :
         {std::pair(m_undo, FollowUpKind::Undo), {m_finish, FollowUpKind::Finish}})
        connect(button, &QPushButton::clicked, this, [this, kind] {
            m_planPage = m_firstPage = m_preview;
            m_session->followUp(AuditEntry(m_session->report()->entry), kind);
        });
}

ChangeWizard::ChangeWizard(ClusterConnection &connection, const Remedy &remedy,
                           const Origin &origin, QWidget *parent)
    : ChangeWizard(connection, remedy, ChangeSession::Purpose::Apply, parent)
{
    addRequestPages(origin);
    addPagesFromPreview(!origin.arguments.empty() || !origin.group ? origin.arguments
                        : remedy.suggest                           ? remedy.suggest(*origin.group)
                                         : TypedArguments{{u"group"_s, origin.group->name}});
    // A group whose commits have expired is offered them back.
    ResetRequest restore{.group = origin.group ? origin.group->name : QString(),
                         .target = {ResetTarget::LastCommits}};
    if (remedy.code == u"reset" && origin.group
        && restore.giveLastCommits(lastCommitsOf(*origin.group))) {
        m_planPage = m_firstPage = m_preview;
        m_session->preview(requestFor(restore));
    }
    start();
}

ChangeWizard::ChangeWizard(ClusterConnection &connection, const Remedy &remedy,
                           const AuditEntry &entry, FollowUpKind kind, QWidget *parent)
    : ChangeWizard(connection, remedy, ChangeSession::Purpose::Apply, parent)
{
    m_session->followUp(entry, kind);
    addPagesFromPreview({});
    start();
}

ChangeWizard::ChangeWizard(ClusterConnection &connection, const ChangePtr &saved,
                           const std::optional<ReviewRequest> &request, QWidget *parent)
    : ChangeWizard(connection, *findRemedy(saved->proposal().remedy),
                   ChangeSession::Purpose::Review, parent)
{
    m_request = request;
    m_session->adopt(saved);
    addPagesFromPreview({});
    start();
}

/// The pages and the session go later, and a field that loses focus as it goes still signals.
ChangeWizard::~ChangeWizard()
{
    m_session->disconnect(this);
    for (const StepPage *page : m_pages)
        page->disconnect(this);
}

void ChangeWizard::addPage(StepPage *page)
{
    m_pages.push_back(page);
    addStep(page->name(), page);
}

/// The remedies that move offsets have pages of their own in place of a form of parameters.
void ChangeWizard::addRequestPages(const Origin &origin)
{
    const QString &code = m_session->remedy().code;
    if (code == u"reset") {
        auto *scope = new ScopePage(*m_session, connection().lastAnswered());
        scope->setGroup(origin.chosenGroup, origin.partition);
        addPage(scope);
        auto *target =
            new TargetPage(*m_session, *scope, [this] { return connection().now().utc; });
        if (origin.offset)
            target->chooseOffset(*origin.offset);
        addPage(target);
    } else if (code == u"skip") {
        addPage(
            new SkipPage(*m_session, connection(), *origin.group, origin.partition, origin.offset));
    } else if (code == u"split") {
        addPage(new SplitPage(*m_session, origin.group->name));
    }
}

void ChangeWizard::addPagesFromPreview(const TypedArguments &arguments)
{
    m_preview = int(m_pages.size());
    if (m_session->remedy().stopsConsumers)
        addPage(new OffsetsPage(*m_session));
    else
        addPage(new PlanPage(*m_session, connection().lastAnswered(), arguments));
    if (m_session->isForReviewer()) {
        if (m_request)
            addPage(new AnswerPage(*m_session, *m_request));
        else
            addPage(new CodePage(*m_session));
        return;
    }
    addPage(new ReviewPage(*m_session));
    if (m_session->remedy().stopsConsumers)
        addPage(new StopPage(*m_session));
    addPage(new ApplyPage(*m_session));
    addPage(new VerifyPage(*m_session));
}

void ChangeWizard::start()
{
    connect(m_session, &ChangeSession::changed, this, &ChangeWizard::refresh);
    for (const StepPage *page : m_pages)
        connect(page, &StepPage::edited, this, &ChangeWizard::presentFooter);
    showPage(m_planPage);
    refresh();
}

void ChangeWizard::goOn()
{
    const int from = page();
    if (m_pages.at(from)->goOn() && from < m_preview)
        ++m_planPage;
    refresh();
}

void ChangeWizard::goBack()
{
    if (step() == ChangeSession::Plan)
        --m_planPage;
    else
        m_session->goBack();
    refresh();
}

void ChangeWizard::reject()
{
    if (m_session->isApplying()) {
        if (m_session->canBeStopped())
            m_session->stop();
        return;
    }
    const ChangeSession::Step before = step();
    if (!m_session->isForReviewer())
        m_session->close();
    if (step() == before && !m_session->isBusy())
        QDialog::reject();
}

void ChangeWizard::refresh()
{
    if (m_isRefreshing)
        return;
    const QScopedValueRollback busy(m_isRefreshing, true);
    const int wanted =
        step() == ChangeSession::Plan
            ? m_planPage
            : int(std::ranges::find(m_pages, step(), &StepPage::step) - m_pages.begin());
    StepPage &shown = *m_pages.at(wanted);
    if (wanted != page()) {
        shown.enter();
        showPage(wanted);
    }
    shown.present();

    const ChangeSession &session = *m_session;
    const bool isCancelled =
        step() == ChangeSession::Verify && !session.report() && !session.isApplying();
    m_reached = step() == ChangeSession::Verify ? m_reached : wanted;
    const bool skipsStop =
        step() == ChangeSession::Apply && session.offsets() && !session.watch().isEmpty();
    setFirstUndone(isCancelled ? m_reached : skipsStop ? wanted - 1 : wanted);
    for (int place = 0; place < wanted; ++place)
        setStepNote(place, m_pages.at(place)->note());
    const StepPage::Heading heading = shown.heading();
    setHeading(heading.title, heading.subtitle);
    if (!session.isPlanning() || session.remedy().stopsConsumers) // Else the last plan's stays.
        setSubject(session.remedy().stopsConsumers ? session.watch().name()
                                                   : session.proposal().subject);
    showLockState(session.isForReviewer() ? Tr::tr("A review writes nothing")
                  : isOver()              ? Tr::tr("Locked again")
                                          : Tr::tr("Writes unlock at Review"));
    m_side->present(session, wanted >= m_preview && !isCancelled);
    presentFooter();
}

void ChangeWizard::presentFooter()
{
    const ChangeSession &session = *m_session;
    const bool hasNext = step() < ChangeSession::Apply && page() + 1 < std::ssize(m_pages);
    const bool isForOperator = !session.isForReviewer();
    const Footer footer{
        .note = hasNext && isForOperator ? Tr::tr("Nothing is written until Apply.") : QString(),
        .cancel =
            isForOperator && step() != ChangeSession::Verify ? Tr::tr("Cancel") : Tr::tr("Close"),
        .hasBack = page() > m_firstPage && step() != ChangeSession::Verify,
        .next = !hasNext ? QString()
                : isForOperator || m_request
                    ? Tr::tr("Next: %1").arg(m_pages.at(page() + 1)->name())
                    : Tr::tr("I agree: show my code"),
        .canGoOn = m_pages.at(page())->isComplete()};
    setFooter(session.isApplying() ? Footer() : footer);

    m_readAgain->setVisible(page() == m_preview && isForOperator);
    m_export->setVisible(page() == m_preview && isForOperator && session.remedy().code == u"reset");
    m_export->setEnabled(session.offsets() != nullptr);
    const AuditEntry *done =
        session.report() && !session.isBusy() ? &session.report()->entry : nullptr;
    m_undo->setVisible(done && done->mayBeUndone());
    m_finish->setVisible(done && mayBeFinished(*done));
}

} // namespace lagwarden
