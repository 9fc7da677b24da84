// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/resetrun.h"

#include "app/cli/changes/outcomes.h"
#include "app/cli/changes/planviews.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/remedy/apachecommand.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/cautions.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/offsetreset.h"
#include "core/remedy/planfile.h"
#include "core/remedy/quarantine/skipplan.h"
#include "core/remedy/resetwording.h"
#include "core/remedy/resumewatch.h"
#include "core/runbook/teamfiles.h"
#include "core/store/history.h"
#include "core/store/notesfile.h"

#include <QCommandLineParser>
#include <QDir>

#include <thread>

namespace lagwarden::cli {
namespace {

constexpr Millis readingPace = 500ms;

QString sequelOf(const AuditEntry &entry)
{
    if (entry.kind == u"skip")
        return Tr::tr("What is owed: lagwarden-cli quarantine") + u'\n';
    return entry.kind == u"split" ? Tr::tr("START THE SECOND LANE, and learn when to stop it: "
                                           "lagwarden-cli split --track %1")
                                            .arg(entry.id)
                                        + u'\n'
                                  : QString();
}

QString adviceAfter(const AuditEntry &entry, bool areStarted)
{
    switch (entry.outcome()) {
    case Outcome::Applied:
        return (areStarted ? Tr::tr("Applied and read back.")
                           : Tr::tr("Applied and read back. START THE CONSUMERS."))
               + u'\n' + sequelOf(entry)
               + Tr::tr("To take it back: lagwarden-cli undo %1").arg(entry.id);
    case Outcome::NotApplied:
        return areStarted
                   ? Tr::tr("No offset was written.")
                   : Tr::tr("No offset was written. If you stopped the consumers, START THEM.");
    case Outcome::Overwritten:
        return Tr::tr(
            "OVERWRITTEN: something else has committed since. Find and stop it, and reset again.");
    case Outcome::Partial:
        return Tr::tr("PARTLY APPLIED. Before you start the consumers, run lagwarden-cli finish %1 "
                      "or lagwarden-cli undo %1")
            .arg(entry.id);
    default:
        return Tr::tr("OUTCOME UNKNOWN. Before you start the consumers, run lagwarden-cli audit %1 "
                      "to find out.")
            .arg(entry.id);
    }
}

/// The targets that come from what this computer has on record.
Result<> giveStored(ResetRequest &request, const QString &clusterId)
{
    if (request.target.mode == ResetTarget::PastPosition)
        return request.givePosition(storedPosition(clusterId, request.group, request.target.time));
    ClusterNotes notes;
    const Result<> read = NotesFile().read(clusterId, notes, Instant::now());
    return read ? request.giveLastCommits(notes[request.group].commits) : read;
}

} // namespace

ResetRun::ResetRun(const QCommandLineParser &parser, Target target, Terms terms,
                   const QString &group)
    : m_parser(parser)
    , m_target(std::move(target))
    , m_terms(std::move(terms))
    , m_group(group)
    , m_path(*makeReader(m_target), m_target.profile, m_target.drill)
    , m_watch(group)
{}

Result<> ResetRun::begin(const std::set<QString> &topics, const ResetTarget &target)
{
    if (const Millis span = *chosenSpan(m_parser); span > 0ms)
        m_observed =
            observe(m_parser, m_target, {.named = {m_group}, .onlyNamed = true}, span, false);
    m_watch.note(m_path.inspector().examine(m_group, topics, {}));
    const Snapshot &first = m_watch.latest();
    if (Result<> readable = checkGroupReadable(first, m_group, target.mayRecreateGroup());
        !readable)
        return readable;
    reportInterrupted(m_path, first.clusterId);

    const GroupLag *seen = m_observed ? m_observed->find(m_group) : nullptr;
    if (seen && seen->commitsUnjoined)
        m_habits = {true, seen->commitInterval};
    else if (const std::optional<Position> last =
                 storedPosition(first.clusterId, m_group, first.at.utc))
        m_habits = {last->commitsUnjoined, last->commitInterval};
    const TeamFiles team = TeamFiles::load();
    remark(team.problems());
    m_habits.learnFrom(team.runbookFor(m_target.profile.name, m_group));
    return {};
}

ExitCode ResetRun::run(ResetRequest request)
{
    if (const Result<> begun = begin(request.topics(), request.target); !begun)
        return fail(Failed, begun.failure());
    if (request.target.mode == ResetTarget::LastCommits
        || request.target.mode == ResetTarget::PastPosition) {
        if (const Result<> given = giveStored(request, m_watch.latest().clusterId); !given)
            return refuse(given.failure());

        m_watch.note(m_path.inspector().examine(m_group, request.topics(), {}));
    }
    const Snapshot &first = m_watch.latest();
    if (const GroupLag *seen = m_observed ? m_observed->find(m_group) : nullptr;
        seen && request.target.mode == ResetTarget::Skip)
        request.target.time = stuckSince(*seen, request.scope, m_observed->at.utc);
    const Result<Preview> preview = previewOf(request, first, m_path, !m_parser.isSet(u"export"_s));
    if (!preview)
        return refuse(preview.failure());
    m_plan = preview->plan;
    m_remarks = preview->remarks;
    return proceed();
}

ExitCode ResetRun::run(const ResetPlan &saved)
{
    if (const Result<> begun = begin(saved.topics(), saved.target); !begun)
        return fail(Failed, begun.failure());
    m_plan = asItStands(saved, m_watch);
    // A reviewer who looked after some partitions had turned has vouched for them as they are now.
    ResetPlan turned = m_plan;
    turned.acceptTurns();
    if (codeFits(m_terms.approval.code, turned.fingerprint(), m_terms.approval.reviewer))
        m_plan = turned;
    return proceed();
}

ExitCode ResetRun::proceed()
{
    m_plan.isCheckpointed = m_plan.isCheckpointed || m_habits.commitsUnjoined;
    m_plan = asItStands(m_plan, m_watch);
    if (m_parser.isSet(u"run-commands"_s)) {
        const Result<Switches> switches = Switches::load(m_group, m_path);
        if (!switches)
            return refuse(switches.failure());
        m_switches = *switches;
    }
    if (m_parser.isSet(u"save-plan"_s)) {
        if (const Result<> saved = writeFile(m_parser.value(u"save-plan"_s), spellPlan(m_plan));
            !saved)
            return fail(Failed, saved.failure());
    }
    return m_terms.executes ? execute() : showDryRun();
}

void ResetRun::emitResult(QJsonObject json, const QString &text) const
{
    const std::vector<Notice> cautions = cautionsFor(m_plan, m_watch.latest(), m_remarks);
    const QString heading = displayName(m_target) + u'\n';
    if (wantsJson(m_parser)) {
        json[u"dry_run"] = !m_terms.executes;
        json[u"drill"] = m_target.isDrill() ? m_target.drill : QJsonValue();
        json[u"cautions"] = cautionsJson(cautions);
        print(json);
    } else if (!m_parser.isSet(u"export"_s)) {
        print(heading + text + (cautions.empty() ? QString() : u'\n' + cautionLines(cautions)));
    } else {
        print(QString::fromUtf8(spellOffsets(m_plan.targets())));
        QTextStream(stderr) << cautionLines(cautions);
    }
}

ExitCode ResetRun::showDryRun()
{
    const Guards guards = planGuards(m_plan, m_watch) + Guards{stopGuards(m_watch, 0ms).front()};
    const GroupLag *seen = m_observed ? m_observed->find(m_group) : nullptr;
    const std::optional<Millis> catchUp = seen ? catchUpTime(m_plan, *seen) : std::nullopt;
    const QString command = apacheCommand(m_plan, m_target.profile);

    QJsonObject json = planJson(m_plan);
    json[u"guards"] = guardsJson(guards);
    json[u"command"] = command.isEmpty() ? QJsonValue() : command;
    json[u"run_commands"] = m_switches ? m_switches->json() : QJsonArray();
    json[u"catch_up_s"] = catchUp ? toSeconds(*catchUp) : QJsonValue();
    QString text = planTable(m_plan);
    if (seen || m_plan.replays().records > 0)
        text += (seen ? catchUpText(m_plan, seen)
                      : Tr::tr("Add --observe 20s to learn how long the replay will take"))
                + u".\n"_s;
    text += (m_switches ? m_switches->lines() : QString()) + u'\n' + guardLines(guards);
    if (!command.isEmpty())
        text += u'\n'
                + (needsFile(m_plan) ? Tr::tr("With Apache's tool, after --export > targets.csv:")
                                     : Tr::tr("With Apache's tool:"))
                + u"\n  "_s + printable(command) + u'\n';
    emitResult(json, text);
    remark(Tr::tr("This was a dry run: nothing was written."));
    return Done;
}

void ResetRun::readAgain()
{
    std::this_thread::sleep_for(readingPace);
    m_watch.note(m_path.inspector().examine(m_group, m_plan.topics(), {}));
}

Millis ResetRun::quietTime() const
{
    return m_terms.quietTime.value_or(m_watch.quietTime(m_habits));
}

/// Without --wait, the first sign of a consumer ends it.
Guards ResetRun::awaitQuiet()
{
    const QDeadlineTimer patience(m_terms.wait);
    for (bool isFirst = true;; isFirst = false) {
        m_plan = asItStands(m_plan, m_watch);
        const Guards ofPlan = planGuards(m_plan, m_watch);
        Guards guards = ofPlan + stopGuards(m_watch, quietTime());
        const bool isCounting = worstOf(ofPlan) == Guard::Pass && m_watch.isEmpty()
                                && (isFirst || m_watch.quietFor() > 0ms);
        if (worstOf(guards) != Guard::Wait || (patience.hasExpired() && !isCounting))
            return guards;
        if (isFirst)
            remark(Tr::tr("Waiting for the group to be empty, and its commits still, for %1.")
                       .arg(formatDuration(quietTime())));
        readAgain();
    }
}

ExitCode ResetRun::execute()
{
    Approval &approval = m_terms.approval;
    approval.fingerprint = m_plan.fingerprint();
    Guards guards = planGuards(m_plan, m_watch)
                    + approvalGuards(proposalOf(m_plan), approval,
                                     TeamFiles::load().policyFor(m_target.profile, m_group))
                    + Guards{m_path.storageGuard()};
    if (m_switches)
        guards.push_back(m_switches->consentGuard(m_terms));
    const auto isOpenQuestion = [](const Guard &guard) {
        return guard.code == u"answered" && guard.state != Guard::Pass;
    };
    if (worstOf(guards) == Guard::Fail || std::ranges::any_of(guards, isOpenQuestion))
        return refuse(guards);
    ChangeReport report = stopAndApply();
    if (exitCodeOf(report.outcome()) != Unsure)
        startConsumers();
    if (report.outcome() == Outcome::Refused)
        return refuse(report.guards);
    if (report.outcome() == Outcome::Applied)
        watchForOverwrite(report);

    const AuditEntry &entry = report.entry;
    QJsonObject json = auditJson(entry);
    json[u"guards"] = guardsJson(report.guards);
    emitResult(
        json,
        planTable(m_plan, fatesOf(entry))
            + Tr::tr("Change %1. Backup: %2").arg(entry.id, QDir::toNativeSeparators(entry.backup))
            + u'\n');
    if (report.unlogged)
        remark(Tr::tr("The outcome is not in the audit log. %1").arg(report.unlogged->text()));
    if (m_terms.watch <= 2s || report.outcome() != Outcome::Applied)
        remark(adviceAfter(entry, m_consumers == Started));
    // The audit log keeps the addresses, but no login.
    if (m_parser.isSet(u"command-config"_s) && report.outcome() != Outcome::NotApplied)
        remark(Tr::tr("To undo or finish it, give the same --command-config."));
    return m_consumers == Stopped ? Unsure : exitCodeOf(report.outcome());
}

ChangeReport ResetRun::stopAndApply()
{
    if (m_switches) {
        // Nothing is stopped for a plan that is known to be refused.
        const std::unique_ptr<Provision> provision = provisionFor(m_plan);
        const Guards before =
            planGuards(m_plan, m_watch) + Guards{m_path.firstUseGuard(proposalOf(m_plan))}
            + (provision ? Guards{provision->check(m_plan, m_path, {})} : Guards());
        if (worstOf(before) != Guard::Pass)
            return {before};
        const Outcome stopped = m_switches->stop(m_terms, m_path).outcome();
        m_consumers = exitCodeOf(stopped) == Refused ? Untouched : Stopped;
        if (stopped != Outcome::Applied)
            return {{{u"stopped"_s, Tr::tr("Consumers stopped"), Guard::Fail,
                      Tr::tr("The runbook's command did not succeed.")}}};
    }
    if (const Guards guards = awaitQuiet(); worstOf(guards) != Guard::Pass)
        return {guards};
    OffsetReset reset(m_plan, m_watch, quietTime());
    const ChangeReport report = m_path.apply(reset, m_terms.approval);
    m_plan = reset.plan();
    return report;
}

void ResetRun::startConsumers()
{
    if (m_consumers == Stopped && m_switches->start(m_terms, m_path).outcome() == Outcome::Applied)
        m_consumers = Started;
}

void ResetRun::watchForOverwrite(ChangeReport &report)
{
    if (m_terms.watch > 2s)
        remark(adviceAfter(report.entry, m_consumers == Started));
    ResumeWatch resumption(m_plan, fatesOf(report.entry));
    for (const QDeadlineTimer end(m_terms.watch);
         !end.hasExpired() && !resumption.partitionsThatAre(ResumeWatch::Waiting).empty();) {
        readAgain();
        if (const std::optional<AuditEvent> overwrite = resumption.note(m_watch.latest())) {
            report.entry.events.push_back(*overwrite);
            if (const Result<> logged = m_path.audit().append(report.entry.id, *overwrite); !logged)
                report.unlogged = logged.failure();
            return;
        }
    }
    for (const auto &[id, sign] : resumption.signs()) {
        if (sign.state != ResumeWatch::Waiting)
            remark(nameOf(id) + u": "_s + wordFor(sign));
    }
}

ExitCode ResetRun::refuse(const Guards &guards)
{
    const Guards open = notPassing(guards);
    if (!m_parser.isSet(u"export"_s)) {
        QJsonObject json = planJson(m_plan);
        json[u"outcome"] = codeOf(Outcome::Refused);
        json[u"guards"] = guardsJson(guards);
        emitResult(json, planTable(m_plan));
    }
    QString text = guardLines(open);
    const auto isOpen = [&open](QStringView code) {
        return std::ranges::count(open, code, &Guard::code) > 0;
    };
    if (isOpen(u"empty"))
        text += Tr::tr("Kafka takes a reset only when the whole group is empty, whichever topics "
                       "it names.")
                + u'\n';
    for (const auto &[question, flag] :
         {std::pair(Question::Checkpointed, u"--allow-checkpointed"_s),
          std::pair(Question::Inexact, u"--allow-nearest"_s)}) {
        if (isOpen(u"answered") && proposalOf(m_plan).questions.contains(question)
            && !m_terms.approval.answers.contains(question))
            text += Tr::tr("%1? If so, add %2.").arg(wordingOf(question), flag) + u'\n';
    }
    if (m_consumers != Untouched) {
        return fail(
            m_consumers == Started ? Refused : Unsure,
            {text
             + (m_consumers == Started
                    ? Tr::tr(
                          "Refused: no offset was written, and the consumers were started again.")
                    : Tr::tr(
                          "Refused: no offset was written. THE CONSUMERS MAY STILL BE STOPPED."))});
    }
    return fail(Refused, {text
                          + Tr::tr("Refused: nothing was written. If you stopped the consumers, "
                                   "they are still stopped.")});
}

ExitCode ResetRun::refuse(const Failure &failure)
{
    return fail(Refused, {failure.text(), Tr::tr("Nothing was written.")});
}

} // namespace lagwarden::cli
