// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmworker.h"

#include "core/alarms/rulesfile.h"
#include "core/alarms/webhookfile.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QUuid>

namespace lagwarden {
namespace {

bool isCurrent(const Assessment *latest, Millis now)
{
    return latest && !latest->failure
           && now - latest->at.utc <= std::max<Millis>(3 * latest->pace, 10s);
}

QString alarmFilesStamp()
{
    QString stamp;
    for (const QString &path : {alarmRulesPath(), webhooksPath()}) {
        const QFileInfo file(path);
        stamp += u"%1 %2 %3 %4\n"_s.arg(path, QString::number(file.size()),
                                        QString::number(file.lastModified().toMSecsSinceEpoch()),
                                        QString::number(int(QFileInfo::exists(file.path()))));
    }
    return stamp;
}

} // namespace

/// A typing mistake must not take a group's SLA away, and its alarm with it.
const Runbook *AlarmWorker::Cluster::runbookOf(const AlarmPlace &place, const QString &group)
{
    if (team->runbookFor(place.name, group))
        soundRunbooks[group] = team;
    else if (team->problems().empty())
        soundRunbooks.erase(group);
    const auto sound = soundRunbooks.find(group);
    return sound == soundRunbooks.end() ? nullptr : sound->second->runbookFor(place.name, group);
}

void AlarmWorker::open(const AlarmPlace &place, const AlarmWatcher &watcher)
{
    close(place);
    m_clusters[place].watcher = watcher;
}

void AlarmWorker::close(const AlarmPlace &place)
{
    resign(place);
    m_clusters.erase(place);
    if (m_file && place.traits.outlivesProgram())
        m_file->forget(place.key());
}

void AlarmWorker::resign(const AlarmPlace &place)
{
    Cluster &cluster = m_clusters[place];
    cluster.isRetired = true;
    if (m_file && place.traits.outlivesProgram() && !cluster.watcher.id.isEmpty())
        m_file->resign(place.key(), cluster.watcher.id);
}

AlarmOutcome AlarmWorker::watchStep(const AlarmPlace &place,
                                    const std::function<void(AlarmBoard &)> &change)
{
    Cluster &cluster = m_clusters[place];
    AlarmWatcher &self = cluster.watcher;
    self.seenAt = Instant::now().utc;
    self.canSend = m_canSend;
    self.hasContact = isCurrent(cluster.latest.get(), m_now);
    if (self.id.isEmpty()) {
        self.id = QUuid::createUuid().toString(QUuid::Id128);
        self.since = self.seenAt;
    }
    return step(place, [&](AlarmBoard &board) {
        if (cluster.isRetired)
            return;
        const bool isShared = m_file && place.traits.outlivesProgram();
        board.judges = [self, others = isShared ? m_file->meet(place.key(), self)
                                                : std::vector<AlarmWatcher>()](
                           const QString &group) { return isJudgeOf(group, self, others); };
        change(board);
    });
}

AlarmOutcome AlarmWorker::judge(const AlarmPlace &place, const AssessmentPtr &assessment,
                                const TeamFilesPtr &team)
{
    Cluster &cluster = m_clusters[place];
    cluster.latest = assessment;
    cluster.team = team;
    m_now = assessment->at.utc;
    return watchStep(place, [&](AlarmBoard &board) {
        board.judge(*assessment,
                    [&](const QString &group) { return cluster.runbookOf(place, group); });
    });
}

AlarmOutcome AlarmWorker::tick(const AlarmPlace &place, Instant now)
{
    m_now = now.utc;
    AlarmOutcome outcome = watchStep(place, [now](AlarmBoard &board) { board.tick(now); });

    Cluster &cluster = m_clusters[place];
    const std::map<QString, Millis> before = std::exchange(cluster.calledFor, {});
    std::vector<AlarmChange> fresh;
    for (const Alarm &alarm : outcome.alarms) {
        if (!alarm.wantsAttention() || (!cluster.latest && !alarm.group.isEmpty()))
            continue;
        cluster.calledFor[alarm.group] = alarm.toldAt;
        if (const auto called = before.find(alarm.group);
            called == before.end() || called->second != alarm.toldAt)
            fresh.push_back({alarm.escalations > 0 ? AlarmChange::Escalated : AlarmChange::Raised,
                             alarm, now.utc});
    }
    outcome.calls = messagesOf(fresh, place, cluster, now.utc);
    return outcome;
}

AlarmOutcome AlarmWorker::obey(const AlarmPlace &place, const std::vector<AlarmAction> &orders,
                               Millis now)
{
    m_now = now;
    return step(place, [&](AlarmBoard &board) {
        for (const AlarmAction &order : orders)
            board.obey(order, now);
    });
}

AlarmOutcome AlarmWorker::step(const AlarmPlace &place,
                               const std::function<void(AlarmBoard &)> &change)
{
    Cluster &cluster = m_clusters[place];
    AlarmBoard &board = cluster.board;
    board.setRules(m_rules);
    AlarmOutcome outcome;
    std::vector<AlarmChange> left;
    const auto run = [&] {
        change(board);
        outcome.news = board.takeNews();
        if (!m_file || !place.traits.outlivesProgram() || cluster.isRetired)
            return;
        if (cluster.watcher.id.isEmpty())
            m_file->leaveChanges(place.key(), outcome.news);
        else if (cluster.watcher.hasContact)
            left = m_file->takeLeftChanges(place.key());
    };
    if (!place.traits.outlivesProgram())
        run();
    else
        changeStored(place, cluster, run);

    const size_t own = outcome.news.size(); // Those that were left have been announced.
    outcome.news.insert(outcome.news.end(), left.begin(), left.end());
    outcome.muted = board.muted();
    for (const auto &[group, alarm] : board.alarms)
        outcome.alarms.push_back(alarm);
    sortAlarms(outcome.alarms, cluster.latest.get());
    outcome.messages = messagesOf(outcome.news, place, cluster, m_now);

    AlarmMessages announced;
    for (size_t index = 0; index < own; ++index) {
        if (outcome.news[index].isAnnounced())
            announced.push_back(outcome.messages[index]);
    }
    for (const auto &sender : m_senders)
        sender->offer(announced, Instant::now().steady);
    report();
    return outcome;
}

/// If the file cannot be used, alarms go on, but are not shared with other processes.
void AlarmWorker::changeStored(const AlarmPlace &place, Cluster &cluster,
                               const std::function<void()> &change)
{
    const Millis now = Instant::now().steady;
    Result<> stored;
    if (!m_file && now >= m_retryAt) {
        Result<std::unique_ptr<AlarmFile>> file = AlarmFile::open();
        if (file)
            m_file = std::move(*file);
        else
            stored = file.failure();
    }
    const Alarms before = m_file && !cluster.isAhead ? Alarms() : cluster.board.alarms;
    if (m_file)
        stored = m_file->update(place.key(), cluster.board.alarms, cluster.isAhead, change);
    else
        change();
    if (!stored) {
        m_file.reset();
        m_retryAt = now + 1min;
        m_storeProblem = {
            Tr::tr("Alarms go on, but will not survive a restart. %1").arg(stored.failure().what),
            stored.failure().next};
    } else if (m_file) {
        m_storeProblem.reset();
    }
    cluster.isAhead = !m_file && (cluster.isAhead || cluster.board.alarms != before);
}

AlarmMessages AlarmWorker::messagesOf(const std::vector<AlarmChange> &news, const AlarmPlace &place,
                                      Cluster &cluster, Millis now)
{
    const Assessment *latest = cluster.latest.get();
    std::map<QString, const GroupLag *> groups;
    // Old figures must not pass for today's.
    if (!news.empty() && isCurrent(latest, now)) {
        for (const GroupLag &group : latest->groups)
            groups[group.name] = &group;
    }
    groups[QString()] = nullptr;
    AlarmMessages messages;
    messages.reserve(news.size());
    for (const AlarmChange &change : news) {
        const QString &group = change.alarm.group;
        messages.push_back(messageOf(change, place, groups[group],
                                     group.isEmpty() ? nullptr : cluster.runbookOf(place, group),
                                     latest ? latest->failure : std::nullopt));
    }
    return messages;
}

void AlarmWorker::look()
{
    if (const QString stamp = alarmFilesStamp(); std::exchange(m_stamp, stamp) != stamp)
        readFiles();
    for (const auto &sender : m_senders)
        sender->offer({}, Instant::now().steady);
    report();
}

/// A mistake in a file leaves in force what was before.
void AlarmWorker::readFiles()
{
    m_fileProblems.clear();
    if (const Result<AlarmRules> rules = loadAlarmRules())
        m_rules = std::make_shared<const AlarmRules>(*rules);
    else
        m_fileProblems.push_back(
            {Tr::tr("Alarms go by the last sound rules, or the built-in ones. %1")
                 .arg(rules.failure().what),
             rules.failure().next});

    const Result<Webhooks> webhooks = loadWebhooks();
    m_canSend = webhooks || !m_senders.empty();
    if (!webhooks) {
        m_fileProblems.push_back(
            {(m_senders.empty() ? Tr::tr("No webhook is in force. %1")
                                : Tr::tr("The earlier webhooks stay in force. %1"))
                 .arg(webhooks.failure().what),
             webhooks.failure().next});
        return;
    }
    std::vector<std::unique_ptr<WebhookSender>> before = std::exchange(m_senders, {});
    for (const Webhook &webhook : *webhooks) {
        const auto same = std::ranges::find_if(before, [&webhook](const auto &sender) {
            return sender && sender->webhook().name == webhook.name;
        });
        if (same != before.end()) {
            m_senders.emplace_back(std::move(*same))->setWebhook(webhook);
        } else {
            if (!m_network)
                m_network = new QNetworkAccessManager(this);
            m_senders.push_back(std::make_unique<WebhookSender>(*m_network, webhook));
            connect(m_senders.back().get(), &WebhookSender::changed, this, &AlarmWorker::report);
        }
        if (const Result<QNetworkRequest> request = webhook.request(); !request) {
            m_canSend = false;
            m_fileProblems.push_back({Tr::tr("Webhook \"%1\" cannot be used.").arg(webhook.name),
                                      request.failure().text()});
        }
    }
}

void AlarmWorker::forgive()
{
    for (const auto &sender : m_senders)
        sender->forgive();
    report();
}

void AlarmWorker::retire()
{
    for (const auto &[place, cluster] : m_clusters)
        resign(place);
    for (const auto &sender : m_senders)
        sender->flush();
    report();
}

void AlarmWorker::report()
{
    AlarmHealth health{.isStoring = !m_storeProblem};
    std::vector<Failure> &problems = health.problems;
    for (const auto &sender : m_senders) {
        health.unsent += qsizetype(sender->waiting());
        health.hasMissed = health.hasMissed || sender->hasMissed();
        if (const std::optional<Failure> problem = sender->problem())
            problems.push_back(*problem);
    }
    problems.insert(problems.end(), m_fileProblems.begin(), m_fileProblems.end());
    if (m_storeProblem)
        problems.push_back(*m_storeProblem);
    emit reported(health);
}

} // namespace lagwarden
