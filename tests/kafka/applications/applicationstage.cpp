// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/applications/applicationstage.h"

#include "core/base/datetime.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"

#include <QJsonArray>
#include <QTest>

namespace lagwarden::testing {
namespace {

/// Gives each command of a script, with its time from the onset if it has one.
std::vector<std::pair<std::optional<Millis>, QString>> stepsOf(const StagedSituation &situation)
{
    std::vector<std::pair<std::optional<Millis>, QString>> steps;
    for (const QString &step : situation.script.split("; ", Qt::SkipEmptyParts)) {
        bool isTimed = false;
        const int second = step.section(' ', 0, 0).toInt(&isTimed);
        steps.emplace_back(isTimed ? std::optional<Millis>(second * 1s) : std::nullopt,
                           step.section(' ', isTimed ? 1 : 0));
    }
    return steps;
}

QStringList topicsOf(const StagedSituation &situation)
{
    QStringList topics{situation.name};
    while (topics.size() < situation.topics)
        topics << QString("%1-%2").arg(situation.name).arg(topics.size() + 1);
    return topics;
}

Verdict verdictIn(const CliRun &run, const Judged &outcome)
{
    const QJsonObject group = run.group(outcome.situation.name);
    const QJsonValue first = group["findings"][0];
    const Result<Millis> at = parseDateTime(run.json()["time"].toString());
    const Result<Millis> since = parseDateTime(first["since"].toString());
    if (!at || !since)
        return {"none"};
    return {first["code"].toString(), *since - outcome.onset,
            group["drain_s"].isDouble()
                ? std::optional(*at + fromSeconds(group["drain_s"].toDouble()))
                : std::nullopt,
            *at};
}

} // namespace

ApplicationStage::ApplicationStage(const QString &bootstrap,
                                   const std::vector<StagedSituation> &situations)
    : m_bootstrap(bootstrap)
    , m_applications(bootstrap)
    , m_poller(makeReader(targetAt(bootstrap)), 2s)
{
    for (const StagedSituation &situation : situations)
        outcomes.push_back({situation});
}

/// The producers begin last, as a machine that is busy starting would put every group behind.
void ApplicationStage::start()
{
    KafkaAdmin admin(m_bootstrap);
    for (const Judged &outcome : outcomes)
        admin.createAll(topicsOf(outcome.situation), outcome.situation.partitions);
    for (const bool isForProducers : {false, true}) {
        for (const Judged &outcome : outcomes) {
            const StagedSituation &situation = outcome.situation;
            for (auto [at, command] : stepsOf(situation)) {
                if (command.startsWith("deploy"))
                    command += QString(" %1 %2")
                                   .arg(topicsOf(situation).join(','))
                                   .arg(situation.partitions);
                if (!at && command.startsWith("rate") == isForProducers)
                    m_applications.command(situation.name, command);
            }
            m_applications.caughtUpAt(situation.name);
        }
        if (!isForProducers)
            QTest::qWait(8000);
    }
}

void ApplicationStage::poll()
{
    m_latest = m_poller.poll({});
    m_pollAt = m_latest->at.utc + Poller::restAfter(*m_latest);
    m_alarms.judge(*m_latest, [](const QString &) { return nullptr; });
    for (Judged &outcome : outcomes) {
        const GroupLag *group = m_latest->find(outcome.situation.name);
        if (!group || group->findings.empty())
            continue;
        outcome.wasAlarmed = outcome.wasAlarmed || m_alarms.alarms.contains(group->name);
        const QString code = codeOf(group->findings.front().code);
        if (outcome.course.isEmpty() || !outcome.course.back().startsWith(code))
            outcome.course << QString("%1 %2").arg(code).arg((m_latest->at.utc - outcome.onset)
                                                             / 1s);
    }
}

void ApplicationStage::judge(Judged &outcome)
{
    const GroupLag *group = m_latest->find(outcome.situation.name);
    const Millis at = m_latest->at.utc;
    if (group && !group->findings.empty())
        outcome.watched = {
            codeOf(group->findings.front().code), *group->findings.front().since - outcome.onset,
            group->drain.drains == true ? std::optional(at + group->drain.expected) : std::nullopt,
            at};
    QProcess *late = m_lateRuns.emplace_back(std::make_unique<QProcess>()).get();
    QObject::connect(late, &QProcess::finished, [late, &outcome, began = Instant::now()](int code) {
        outcome.lateTook = elapsed(began, Instant::now());
        outcome.late = verdictIn({code, late->readAllStandardOutput()}, outcome);
        outcome.wasAlarmed = outcome.wasAlarmed || code != 0;
    });
    QStringList arguments{"status", "-b", m_bootstrap, "--json", "--group", outcome.situation.name};
    if (outcome.situation.isHealthy())
        arguments << "--check";
    late->start(programPath("lagwarden-cli"), arguments);
}

void ApplicationStage::waitUntil(const std::function<bool()> &isOver)
{
    for (; !isOver(); QTest::qWait(50)) {
        if (Instant::now().utc >= m_pollAt)
            poll();
        while (!m_steps.empty() && m_steps.begin()->first <= Instant::now().utc)
            m_steps.extract(m_steps.begin()).mapped()();
    }
}

void ApplicationStage::play(Millis warmUp, Millis apart, Millis judgedAfter)
{
    start();
    for (Millis onset = Instant::now().utc + warmUp; Judged & outcome : outcomes) {
        outcome.onset = std::exchange(onset, onset + apart);
        for (const auto &[at, command] : stepsOf(outcome.situation)) {
            if (at)
                m_steps.emplace(outcome.onset + *at, [this, &outcome, text = command] {
                    m_applications.command(outcome.situation.name, text);
                });
        }
        m_steps.emplace(outcome.onset + judgedAfter, [this, &outcome] { judge(outcome); });
    }
    waitUntil([this] {
        return std::ranges::all_of(outcomes, [](const Judged &one) { return one.lateTook > 0ms; });
    });
}

void ApplicationStage::awaitDrains()
{
    const Millis deadline = Instant::now().utc + 5min;
    for (Judged &outcome : outcomes) {
        if (outcome.situation.expected != "recovering")
            continue;
        waitUntil([&] {
            return outcome.course.back().startsWith("healthy") || Instant::now().utc > deadline;
        });
        const Millis settled = Instant::now().utc + 10s;
        waitUntil([settled] { return Instant::now().utc > settled; });
        outcome.drainedAt = m_applications.caughtUpAt(outcome.situation.name);
    }
}

} // namespace lagwarden::testing
