// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/remedy/remedywizard.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetwording.h"
#include "ui/remedy/briefview.h"
#include "ui/remedy/wishform.h"
#include "ui/theme/banner.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/applypage.h"
#include "ui/wizard/approvalform.h"
#include "ui/wizard/callout.h"
#include "ui/wizard/guardlist.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScopedValueRollback>

namespace lagwarden {
namespace {

/// The one that is named stretches.
QWidget *columnOf(std::initializer_list<QWidget *> parts, QWidget *stretched, QWidget *focused)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (QWidget *part : parts)
        layout->addWidget(part, part == stretched ? 1 : 0);
    if (!stretched)
        layout->addStretch(1);
    page->setFocusProxy(focused);
    return page;
}

} // namespace

RemedyWizard::RemedyWizard(ClusterConnection &connection, RemedyPlan::Kind kind, QWidget *parent)
    : WizardFrame(Cure::of(kind).name(), connection, parent)
    , m_kind(kind)
    , m_wishes(new WishForm(Cure::of(kind).wishes(), connection.lastAnswered()))
    , m_advice(new Banner)
    , m_problem(new Banner)
    , m_brief(new BriefView)
    , m_reviewed(new BriefView(BriefView::Commands))
    , m_form(new ApprovalForm(connection.target().profile.writes))
    , m_apply(new ApplyPage)
    , m_stop(makeButton(kind == RemedyPlan::Replay ? Tr::tr("Stop sending") : Tr::tr("Switch off")))
    , m_call(new Callout(m_stop))
    , m_progress(new QProgressBar)
    , m_done(new BriefView(BriefView::Figures | BriefView::Commands))
    , m_output(makeParagraph("code"))
    , m_record(makeParagraph("caption"))
    , m_guards(new GuardList(Tr::tr("Guards before Apply")))
    , m_readAgain(makeButton(Tr::tr("Read again")))
    , m_finish(makeButton(Tr::tr("Send the rest…")))
    , m_undo(makeButton(Tr::tr("Undo…")))
{
    addPages();
    startSession();
    m_typing.setSingleShot(true);
    m_typing.setInterval(350ms);
    connect(&m_typing, &QTimer::timeout, this, &RemedyWizard::preview);
    connect(m_wishes, &WishForm::edited, this, [this] {
        m_typing.start();
        presentFrame();
    });
    connect(&connection, &ClusterConnection::updated, this, &RemedyWizard::previewIfOutdated);
    connect(m_readAgain, &QPushButton::clicked, this, &RemedyWizard::preview);
    connect(m_form, &ApprovalForm::edited, this,
            [this] { m_session->setApproval(m_form->approval()); });
    connect(m_form, &ApprovalForm::savePlanRequested, this, [this] {
        saveAs(this, u"%1 plan"_s.arg(m_session->plan()->subject), u"json"_s,
               spellPlan(*m_session->plan()));
    });
    connect(m_apply, &ApplyPage::applyRequested, this, [this] { m_session->apply(); });
    connect(m_apply, &ApplyPage::armed, this,
            [this](bool isArmed) { m_session->setArmed(isArmed); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_session->stop(); });
    for (QPushButton *button : {m_undo, m_finish})
        connect(button, &QPushButton::clicked, this,
                [this, button] { followUp(AuditEntry(m_session->entry()), button == m_undo); });
}

/// The pages outlive the session, and a field that loses focus as it goes still signals.
RemedyWizard::~RemedyWizard()
{
    m_form->disconnect(this);
}

void RemedyWizard::addPages()
{
    m_advice->setObjectName("advice");
    m_problem->setObjectName("problem");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Records sent"));
    m_guards->setFixedWidth(240);
    addStep(Tr::tr("Preview"),
            columnOf({m_advice, m_wishes, m_problem, m_brief}, m_brief, m_wishes));
    addStep(Tr::tr("Review"), columnOf({m_reviewed, m_form}, m_form, m_form));
    addStep(Tr::tr("Apply"), m_apply);
    addStep(Tr::tr("Verify"),
            columnOf({m_call, m_progress, m_done, m_output, m_record}, nullptr, nullptr));
    setSide(m_guards);
    for (QPushButton *button : {m_readAgain, m_finish, m_undo})
        addFooterButton(button);
}

void RemedyWizard::startSession()
{
    const QScopedValueRollback busy(m_isRefreshing, true);
    m_session = std::make_unique<RemedySession>(connection(), m_kind);
    connect(m_session.get(), &ChangeSession::changed, this, &RemedyWizard::refresh);
}

void RemedyWizard::begin(const TypedWishes &typed)
{
    m_wishes->fill(typed);
    showStep(Plan);
    preview();
}

void RemedyWizard::followUp(const AuditEntry &entry, bool undoes)
{
    m_followed = {entry, undoes};
    m_wishes->hide();
    startSession();
    showStep(Plan);
    m_brief->present({});
    preview();
}

void RemedyWizard::preview()
{
    m_typing.stop();
    if (m_followed)
        m_session->followUp(m_followed->first, m_followed->second);
    else if (const Result<QJsonObject> asked = m_wishes->asked())
        m_session->preview(*asked);
    else
        m_session->reject(asked.failure());
}

void RemedyWizard::previewIfOutdated()
{
    if (step() == Plan && !m_followed && !m_typing.isActive() && m_session->isOutdated())
        preview();
}

void RemedyWizard::goOn()
{
    if (step() == Review)
        m_form->rememberOperator();
    showStep(step() + 1);
    refresh();
}

void RemedyWizard::goBack()
{
    m_session->setArmed(false);
    showStep(step() - 1);
    refresh();
}

void RemedyWizard::reject()
{
    if (!m_session->isApplying())
        QDialog::reject();
    else if (m_kind == RemedyPlan::Replay)
        m_session->stop();
}

void RemedyWizard::refresh()
{
    if (m_isRefreshing)
        return;
    const QScopedValueRollback busy(m_isRefreshing, true);
    const bool isUnderWay =
        m_session->report() || (m_session->isApplying() && m_kind == RemedyPlan::Replay);
    if (isUnderWay != (step() == Verify))
        showStep(isUnderWay ? Verify : Apply);
    if (step() == Plan)
        presentPlan();
    if (step() == Review)
        presentReview();
    if (step() == Apply)
        m_apply->present(*m_session, briefOf(*m_session->plan()).act);
    if (step() == Verify)
        presentVerify();
    presentFrame();
}

void RemedyWizard::presentPlan()
{
    const std::optional<ScalingAdvice> advice = m_session->advice();
    if (advice)
        m_advice->setNotices(
            {{advice->kind == ScalingAdvice::WillNotHelp ? Severity::Warning : Severity::Normal,
              Tr::tr("Live advice"), advice->text}});
    if (m_session->isPlanning()) // What is on show stays until there is something newer.
        return;
    std::vector<Notice> problems;
    if (const std::optional<Failure> &failure = m_session->planFailure()) {
        const bool repeatsAdvice = advice && advice->text == failure->what;
        problems.push_back(repeatsAdvice ? Notice{Severity::Normal, failure->next}
                                         : Notice{Severity::Warning, failure->what, failure->next});
    }
    m_problem->setNotices(std::move(problems));
    m_brief->present(m_session->plan());
    m_guards->setGuards(m_session->plan() ? m_session->planGuards() : Guards());
}

void RemedyWizard::presentReview()
{
    m_reviewed->present(m_session->plan());
    m_form->setPolicy(m_session->policy());
    m_form->setProposal(m_session->proposal());
    if (m_session->approval().fingerprint != m_session->proposal().fingerprint)
        m_session->setApproval(m_form->approval());
    m_guards->setGuards(notPassing(m_session->planGuards()) + m_session->approvalGuards());
}

void RemedyWizard::presentVerify()
{
    const std::optional<ChangeReport> &report = m_session->report();
    m_done->present(m_session->plan());
    m_progress->setVisible(m_kind == RemedyPlan::Replay);
    m_stop->setVisible(m_session->canBeStopped());
    showText(m_output, report ? report->entry.events.back().aside : QString());
    showText(m_record,
             !report ? QString()
             : report->unlogged
                 ? Tr::tr("The outcome is not in the audit log. %1").arg(report->unlogged->text())
                 : Tr::tr("Change %1 is in the audit log.").arg(report->entry.id));
    const qint64 count = m_session->plan()->terms[u"count"].toInteger();
    const qint64 sent = m_kind == RemedyPlan::Replay ? m_session->recordsSent() : 0;
    m_progress->setRange(0, int(count));
    m_progress->setValue(int(sent));
    m_call->present(
        report ? m_session->effect()
               : Notice{Severity::Unknown,
                        Tr::tr("Sent: %1 of %2").arg(formatExact(sent), recordCountText(count)),
                        Tr::tr("If it is stopped, or Lagwarden is, the rest stays owed.")});
}

void RemedyWizard::presentFrame()
{
    const std::optional<RemedyPlan> &plan = m_session->plan();
    const std::array subtitles{
        Tr::tr("A dry run: nothing is written."), Tr::tr("All of this goes into the audit log."),
        Tr::tr("It checks all this once more, and then does exactly what was approved."),
        QString()};
    if (plan || !m_session->isPlanning()) {
        setHeading(plan ? briefOf(*plan).title : windowTitle(), subtitles.at(step()));
        setSubject(plan ? plan->subject : QString());
    } else if (m_guards->isHidden()) {
        setHeading(windowTitle(), Tr::tr("Reading the cluster…"));
    }
    showLockState();
    const Approval &approval = m_session->approval();
    setStepNote(Plan, plan ? Tr::tr("read at %1 UTC").arg(formatUtc(plan->plannedAt)) : QString());
    setStepNote(Review,
                approval.check == Approval::Solo ? Tr::tr("solo") : printable(approval.reviewer));
    setStepNote(Apply, m_session->report() ? m_session->report()->entry.id : QString());

    const bool isSound =
        plan && !m_typing.isActive() && worstOf(m_session->planGuards()) != Guard::Fail;
    const Footer early{
        .note = Tr::tr("Nothing is written until Apply."),
        .cancel = Tr::tr("Cancel"),
        .hasBack = step() > Plan,
        .next = step() == Plan ? Tr::tr("Next: Review") : Tr::tr("Next: Apply"),
        .canGoOn =
            isSound && (step() == Plan || worstOf(m_session->approvalGuards()) == Guard::Pass)};
    setFooter(m_session->isApplying() ? Footer()
              : step() == Verify      ? Footer{.cancel = Tr::tr("Close")}
              : step() == Apply       ? Footer{.cancel = Tr::tr("Cancel"), .hasBack = true}
                                      : early);
    m_guards->setVisible(step() <= Review);
    m_readAgain->setVisible(step() == Plan);
    m_undo->setVisible(m_session->report() && m_session->entry().mayBeUndone());
    m_finish->setVisible(m_session->report() && m_session->entry().mayBeFinished());
}

} // namespace lagwarden
