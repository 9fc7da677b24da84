// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/resetwizard.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/planfile.h"
#include "core/remedy/recovery.h"
#include "core/remedy/resetwording.h"
#include "ui/reset/headings.h"
#include "ui/reset/planside.h"
#include "ui/reset/previewpage.h"
#include "ui/reset/requestpage.h"
#include "ui/reset/scopepage.h"
#include "ui/reset/stoppage.h"
#include "ui/reset/targetpage.h"
#include "ui/reset/verifypage.h"
#include "ui/theme/banner.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/applypage.h"
#include "ui/wizard/approvalform.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace lagwarden {
namespace {

QStringList groupNamesOf(const ClusterConnection &connection)
{
    QStringList names;
    if (const AssessmentPtr &assessment = connection.lastAnswered()) {
        for (const GroupLag &group : assessment->groups)
            names << group.name;
    }
    names.sort();
    return names;
}

} // namespace

ResetWizard::ResetWizard(ClusterConnection &connection, QWidget *parent, RequestPage *own)
    : WizardFrame(own ? own->words().wizard : Tr::tr("Reset offsets"), connection, parent)
    , m_own(own)
    , m_scope(new ScopePage(groupNamesOf(connection)))
    , m_target(
          new TargetPage(groupNamesOf(connection), [&connection] { return connection.now().utc; }))
    , m_preview(new PreviewPage)
    , m_turned(new Banner)
    , m_form(new ApprovalForm(connection.target().profile.writes))
    , m_stop(new StopPage(connection.target().isDrill()))
    , m_apply(new ApplyPage)
    , m_verify(new VerifyPage(connection.target().isDrill()))
    , m_side(new PlanSide)
    , m_readAgain(makeButton(Tr::tr("Read again")))
    , m_export(makeButton(Tr::tr("Export CSV…")))
    , m_finish(makeButton(Tr::tr("Finish the rest…")))
    , m_undo(makeButton(Tr::tr("Undo…")))
{
    addPages();
    connectPages();
}

/// The pages outlive the session, and a field that loses focus as it goes still signals.
ResetWizard::~ResetWizard()
{
    for (const QObject *page : std::initializer_list<QObject *>{m_scope, m_target, m_form, m_stop})
        page->disconnect(this);
}

void ResetWizard::addPages()
{
    m_turned->setObjectName("turned");
    auto *review = new QWidget;
    auto *layout = new QVBoxLayout(review);
    layout->setContentsMargins({});
    layout->addWidget(m_turned);
    layout->addWidget(m_form, 1);
    review->setFocusProxy(m_form);

    if (m_own) {
        m_target->setParent(this);
        m_target->hide();
        addStep({}, m_scope);
        addStep(m_own->words().step, m_own);
        connect(m_own, &RequestPage::edited, this, &ResetWizard::presentFooter);
    } else {
        addStep(Tr::tr("Scope"), m_scope);
        addStep(Tr::tr("Target"), m_target);
    }
    addStep(Tr::tr("Preview"), m_preview);
    addStep(Tr::tr("Review"), review);
    addStep(Tr::tr("Stop consumers"), m_stop);
    addStep(Tr::tr("Apply"), m_apply);
    addStep(Tr::tr("Verify"), m_verify);
    setSide(m_side);
    for (QPushButton *button : {m_readAgain, m_export, m_finish, m_undo})
        addFooterButton(button);
}

void ResetWizard::connectPages()
{
    connect(m_scope, &ScopePage::groupChosen, this, [this](const QString &group) { begin(group); });
    connect(m_scope, &ScopePage::topicAdded, this, [this](const QString &topic) {
        if (m_session)
            m_session->addTopic(topic);
    });
    connect(m_scope, &ScopePage::edited, this, &ResetWizard::presentFooter);
    connect(m_target, &TargetPage::edited, this, &ResetWizard::presentFooter);
    connect(m_form, &ApprovalForm::edited, this,
            [this] { m_session->setApproval(m_form->approval()); });
    connect(m_form, &ApprovalForm::savePlanRequested, this, &ResetWizard::saveForReview);
    connect(m_stop, &StopPage::quietTimeChosen, this,
            [this](Millis time) { m_session->setQuietTime(time); });
    connect(m_stop, &StopPage::drillStopRequested, this,
            [this] { m_session->rehearseConsumers(false); });
    connect(m_verify, &VerifyPage::drillStartRequested, this,
            [this] { m_session->rehearseConsumers(true); });
    connect(m_apply, &ApplyPage::applyRequested, this, [this] { m_session->apply(); });
    connect(m_apply, &ApplyPage::armed, this,
            [this](bool isArmed) { m_session->setArmed(isArmed); });
    connect(m_readAgain, &QPushButton::clicked, this, &ResetWizard::startPreview);
    connect(m_export, &QPushButton::clicked, this, [this] {
        saveAs(this, u"%1 targets"_s.arg(m_session->group()), u"csv"_s,
               spellOffsets(m_session->plan()->targets()));
    });
    for (const auto &[button, mode] :
         {std::pair(m_undo, ResetTarget::Undo), {m_finish, ResetTarget::Finish}})
        connect(button, &QPushButton::clicked, this,
                [this, mode] { followUp(AuditEntry(m_session->report()->entry), mode); });
}

void ResetWizard::openSession(const QString &group)
{
    m_session.reset(); // First, as it locks the cluster again.
    m_followUp.reset();
    setSubject(group);
    if (group.isEmpty())
        return;
    m_session = std::make_unique<ResetSession>(connection(), group);
    connect(m_session.get(), &ResetSession::changed, this, &ResetWizard::refresh);
}

void ResetWizard::begin(const QString &group, const std::optional<TopicPartition> &origin)
{
    openSession(group);
    m_scope->setGroup(group, origin);
    go(m_own ? Aim : Scope);
}

void ResetWizard::restore(const GroupLag &group)
{
    ResetRequest request{.group = group.name, .target = {ResetTarget::LastCommits}};
    if (const Result<> given = request.giveLastCommits(lastCommitsOf(group)); !given) {
        warn(this, windowTitle(), given.failure());
        return;
    }
    openSession(group.name);
    m_followUp = request;
    startPreview();
}

void ResetWizard::followUp(const AuditEntry &entry, ResetTarget::Mode mode)
{
    const Result<ResetRequest> request =
        followUpRequest(entry, mode, connection().remedies().entries());
    if (!request) {
        warn(this, windowTitle(), request.failure());
        return;
    }
    openSession(entry.subject);
    m_hasAskedToStop = true;
    const bool isMixed = entry.outcome() == Outcome::Partial || entry.outcome() == Outcome::Unknown;
    m_leftUnfinished = isMixed && entry.followedBy.isEmpty() ? unfinishedText(entry) : QString();
    m_followUp = *request;
    startPreview();
}

void ResetWizard::startPreview()
{
    const Result<ResetRequest> request = m_followUp ? *m_followUp
                                         : m_own    ? m_own->request()
                                                    : m_target->request();
    if (!request) {
        go(Aim);
        m_target->showProblem(request.failure());
        return;
    }
    m_turned->setNotices({});
    showStep(Preview);
    m_session->preview(*request);
}

void ResetWizard::go(Step next)
{
    m_hasAskedToStop = m_hasAskedToStop || next == Stop;
    showStep(next);
    refresh();
}

void ResetWizard::goOn()
{
    if (step() == Scope)
        m_target->setScope(m_session->group(), m_scope->ticked(), m_session->watch().latest());
    if (step() == Review) {
        m_form->rememberOperator();
        m_turned->setNotices({});
    }
    if (step() == Aim)
        startPreview();
    else
        go(Step(step() + 1));
}

void ResetWizard::goBack()
{
    m_session->setArmed(false);
    go(Step(step() - 1));
}

void ResetWizard::reject()
{
    if (m_session && m_session->isApplying())
        return;
    const bool mayBeDown =
        m_session
        && (m_session->watch().downtime()
            || (m_hasAskedToStop && (!m_session->watch().group() || m_session->watch().isEmpty())));
    if (step() == Verify || !mayBeDown) {
        QDialog::reject();
        return;
    }
    m_session->setArmed(false);
    const int reached = step();
    showStep(Verify);
    setFirstUndone(reached);
    m_session->setApproval({});
}

/// The steps that the cluster takes for the operator: back to Review, and on to Verify.
void ResetWizard::followSession()
{
    if (m_session->report() && step() != Verify)
        showStep(Verify);
    if (step() < Review || step() == Verify || !m_session->plan())
        return;
    const std::vector<TopicPartition> turned = m_session->plan()->partitionsWhere(&Move::hasTurned);
    if (m_session->acceptTurns()) {
        m_turned->setNotices(
            {{Severity::Critical,
              Tr::tr("The commits have moved on %1, and the plan now does something else there.")
                  .arg(namesOf(turned)),
              Tr::tr("Nothing was written. Review it as it is now, or go back and read again.")}});
        if (step() != Review)
            showStep(Review);
    }
    const Proposal proposal = proposalOf(*m_session->plan());
    m_form->setPolicy(m_session->policy());
    m_form->setProposal(proposal);
    if (m_session->approval().fingerprint != proposal.fingerprint)
        m_session->setApproval(m_form->approval());
    if (step() > Review && !m_session->isApplying()
        && worstOf(m_session->approvalGuards()) != Guard::Pass) {
        m_turned->setNotices(
            {{Severity::Critical, Tr::tr("What has been seen since raises a new question."),
              Tr::tr("Nothing was written.")}});
        m_session->setArmed(false);
        showStep(Review);
    }
}

void ResetWizard::refresh()
{
    if (m_isRefreshing)
        return;
    const QScopedValueRollback busy(m_isRefreshing, true);
    if (m_session) {
        followSession();
        presentPage();
    }
    m_side->setVisible(m_session && step() >= Preview && m_session->plan()
                       && (step() < Verify || m_session->report()));
    presentHeading();
    presentFooter();
}

void ResetWizard::presentPage()
{
    const std::optional<ResetPlan> &plan =
        step() == Preview ? m_session->previewed() : m_session->plan();
    if (step() == Scope)
        m_scope->present(m_session->watch());
    if (step() == Preview)
        m_preview->present(*m_session, plan);
    if (step() == Stop)
        m_stop->present(*m_session);
    if (step() == Apply)
        m_apply->present(*m_session, actText(*plan));
    if (step() == Verify)
        m_verify->present(*m_session, m_leftUnfinished);
    if (plan && step() >= Preview)
        m_side->present(*plan, catchUpText(*plan, m_session->lastRunning()), guardsOfStep());
}

/// Those that this step is about, after any of the plan's that does not pass.
Guards ResetWizard::guardsOfStep() const
{
    if (step() >= Apply)
        return {};
    Guards guards = m_session->planGuards();
    std::erase_if(guards, [this](const Guard &guard) {
        return guard.state == Guard::Pass
               && (step() != Preview || (guard.code != u"in-log" && guard.code != u"backup"));
    });
    return guards + (step() == Review ? m_session->approvalGuards() : m_session->stopGuards());
}

void ResetWizard::presentHeading()
{
    const Heading heading = m_own && step() == Aim
                                ? Heading{m_own->words().title, m_own->words().subtitle}
                                : headingOf(Step(step()), m_session.get());
    setHeading(heading.title, heading.subtitle);
    showLockState();
    if (!m_session)
        return;
    const std::optional<ResetPlan> &plan = m_session->plan();
    const bool isPlanned = plan && step() >= Preview;
    setStepNote(Scope, partitionCountText(isPlanned    ? std::ssize(plan->moves)
                                          : m_followUp ? std::ssize(m_followUp->given)
                                                       : std::ssize(m_scope->ticked())));
    setStepNote(Aim,
                isPlanned
                    ? targetText(plan->target).remove(formatUtc(plan->plannedAt, u"yyyy-MM-dd "_s))
                    : QString());
    setStepNote(Preview,
                isPlanned ? Tr::tr("read at %1 UTC").arg(formatUtc(plan->plannedAt)) : QString());
    const Approval &approval = m_session->approval();
    setStepNote(Review,
                approval.check == Approval::Solo ? Tr::tr("solo") : printable(approval.reviewer));
    const std::optional<Millis> downtime = m_session->watch().downtime();
    setStepNote(Stop, downtime ? Tr::tr("down for %1").arg(formatDuration(*downtime)) : QString());
    if (step() == Apply)
        setFirstUndone(m_session->watch().isEmpty() ? Apply : Stop);
    setStepNote(Apply, m_session->report() ? m_session->report()->entry.id : QString());
}

void ResetWizard::presentFooter()
{
    const bool hasPlan = m_session && m_session->plan();
    const bool isSound = hasPlan && worstOf(m_session->planGuards()) != Guard::Fail;
    Footer footer{.note = Tr::tr("Nothing is written until Apply."),
                  .cancel = Tr::tr("Cancel"),
                  .hasBack = step() > (m_followUp ? Preview
                                       : m_own    ? Aim
                                                  : Scope)};
    switch (step()) {
    case Scope:
        footer.next = Tr::tr("Next: Target");
        footer.canGoOn = m_session && !m_scope->ticked().empty();
        break;
    case Aim:
        footer.next = Tr::tr("Next: Preview");
        footer.canGoOn = m_own ? bool(m_own->request()) : m_target->isComplete();
        break;
    case Preview:
        footer.next = Tr::tr("Next: Review");
        footer.canGoOn = hasPlan;
        break;
    case Review:
        footer.next = Tr::tr("Next: Stop consumers");
        footer.canGoOn = isSound && worstOf(m_session->approvalGuards()) == Guard::Pass;
        break;
    case Stop:
        footer.next = Tr::tr("Next: Apply");
        footer.canGoOn = true;
        break;
    case Apply:
        if (m_session->isApplying())
            footer = {};
        else
            footer.note.clear();
        break;
    default:
        footer = {.cancel = Tr::tr("Close")};
    }
    setFooter(footer);

    m_readAgain->setVisible(step() == Preview);
    m_export->setVisible(step() == Preview && !m_own);
    m_export->setEnabled(hasPlan);
    const AuditEntry *done =
        step() == Verify && m_session->report() ? &m_session->report()->entry : nullptr;
    m_undo->setVisible(done && done->mayBeUndone());
    m_finish->setVisible(done && done->mayBeFinished());
}

void ResetWizard::saveForReview()
{
    saveAs(this, u"%1 plan"_s.arg(m_session->group()), u"json"_s, spellPlan(*m_session->plan()));
}

} // namespace lagwarden
