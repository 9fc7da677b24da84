// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/alarmworker.h"

#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/rulesfile.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QUuid>

namespace lagwarden {
namespace {

QString scopeOf(const AlarmPlace &place)
{
    return (place.traits.outlivesProgram() ? u"cluster "_s : Outbox::drillScope) + place.key();
}

QString alarmFileStamp(const QString &path)
{
    const QFileInfo file(path);
    return u"%1 %2 %3 %4"_s.arg(path, QString::number(file.size()),
                                QString::number(file.lastModified().toMSecsSinceEpoch()),
                                QString::number(int(QFileInfo::exists(file.path()))));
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

AlarmWorker::AlarmWorker()
    : m_dispatcher(new Dispatcher(m_store, this))
{
    connect(m_dispatcher, &Dispatcher::changed, this, &AlarmWorker::report);
    m_dispatcher->isLeftToTeam = [this](const QString &scope, const QString &destination,
                                        const AlarmMessage &trigger) {
        const auto its = std::ranges::find(
            m_clusters, scope, [](const auto &placed) { return scopeOf(placed.first); });
        return its != m_clusters.end()
               && its->second.paging.leavesToOthers(destination, trigger, Instant::now().steady);
    };
}

void AlarmWorker::open(const AlarmPlace &place, const AlarmWatcher &watcher)
{
    close(place);
    m_clusters[place].watcher = watcher;
    m_dispatcher->isUnattended = watcher.isUnattended;
}

void AlarmWorker::close(const AlarmPlace &place)
{
    resign(place);
    if (!place.traits.outlivesProgram() && m_clusters[place].latest)
        m_dispatcher->endPages(scopeOf(place));
    m_clusters.erase(place);
    if (place.traits.outlivesProgram())
        m_store.forget(place.key());
}

void AlarmWorker::resign(const AlarmPlace &place)
{
    Cluster &cluster = m_clusters[place];
    cluster.isRetired = true;
    if (m_store.file() && place.traits.outlivesProgram() && !cluster.watcher.id.isEmpty())
        m_store.file()->resign(place.key(), cluster.watcher.id);
    if (!cluster.watcher.id.isEmpty())
        m_team.removeState(cluster.watcher.id);
}

AlarmOutcome AlarmWorker::watchStep(const AlarmPlace &place,
                                    const std::function<void(AlarmBoard &)> &change)
{
    Cluster &cluster = m_clusters[place];
    AlarmWatcher &self = cluster.watcher;
    self.seenAt = Instant::now().utc;
    self.canSend = m_hasReadWebhooks && m_dispatcher->canUseAll();
    m_sends = true;
    self.hasContact = cluster.latest && cluster.latest->isCurrent(m_now);
    if (self.id.isEmpty()) {
        self.id = QUuid::createUuid().toString(QUuid::Id128);
        self.since = self.seenAt;
    }
    return step(place, [&](AlarmBoard &board) {
        if (cluster.isRetired)
            return;
        const bool isShared = m_store.file() && place.traits.outlivesProgram();
        board.judges = [self, others = isShared ? m_store.file()->meet(place.key(), self)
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
    if (!assessment->failure)
        cluster.id = assessment->clusterId;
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
    m_sends = m_sends || !orders.empty();
    return step(place, [&](AlarmBoard &board) {
        if (place.traits.outlivesProgram() && !orders.empty()) {
            const Result<> told = m_clusters[place].shared.record(m_team, orders, board.alarms);
            m_teamProblem = told ? std::nullopt : std::optional(told.failure());
            readTeam(place);
        }
        for (const AlarmAction &order : orders)
            board.obey(order, now);
    });
}

void AlarmWorker::readTeam(const AlarmPlace &place)
{
    Cluster &cluster = m_clusters[place];
    m_team.refresh();
    cluster.shared.read(m_team, place, cluster.id);
    cluster.board.acknowledgerOf = std::bind_front(&TeamAlarms::acknowledgerOf, &cluster.shared);
}

/// A page whose sender has gone quiet is taken over, and not sent a second time.
void AlarmWorker::meetTeam(const AlarmPlace &place)
{
    Cluster &cluster = m_clusters[place];
    if (cluster.watcher.id.isEmpty() || cluster.isRetired)
        return;
    m_dispatcher->handOver(scopeOf(place), cluster.shared.takenPages());
    for (const auto &[destination, alarm, page] :
         cluster.paging.meet(cluster.watcher, cluster.shared.others(), cluster.board.alarms)) {
        cluster.shared.takeOver(m_team, {destination, alarm.group, page.changedAt});
        m_dispatcher->adopt(
            scopeOf(place), destination, page,
            messagesOf({{AlarmChange::Raised, alarm, m_now}}, place, cluster, m_now).front());
    }
}

AlarmOutcome AlarmWorker::step(const AlarmPlace &place,
                               const std::function<void(AlarmBoard &)> &change)
{
    Cluster &cluster = m_clusters[place];
    AlarmBoard &board = cluster.board;
    board.setRules(m_rules);
    AlarmOutcome outcome;
    const auto run = [&] {
        change(board);
        outcome.news = board.takeNews();
        outcome.messages = messagesOf(outcome.news, place, cluster, m_now);
    };
    std::vector<AlarmChange> left;
    if (place.traits.outlivesProgram()) {
        readTeam(place);
        TeamWebhooks webhooks;
        m_store.change(place.key(), board.alarms, [&] {
            meetTeam(place);
            cluster.shared.apply(board, m_now);
            run();
            postNews(place, outcome);
            reconcile(place);
            if (m_team.isOn())
                webhooks = m_dispatcher->pagesOf(scopeOf(place));
            if (!m_store.file() || cluster.isRetired)
                return;
            if (cluster.watcher.id.isEmpty())
                m_store.file()->leaveChanges(place.key(), outcome.news);
            else if (cluster.watcher.hasContact)
                left = m_store.file()->takeLeftChanges(place.key());
        });
        if (!cluster.watcher.id.isEmpty() && !cluster.isRetired)
            cluster.shared.announce(
                m_team, {.watcher = cluster.watcher, .alarms = board.alarms, .webhooks = webhooks});
    } else {
        run();
        if (!outcome.news.empty() && !m_dispatcher->isEmpty())
            m_store.change([&] { postNews(place, outcome); });
    }
    if (!outcome.news.empty())
        send();

    // Those that were left are in the outboxes already.
    std::ranges::copy(left, std::back_inserter(outcome.news));
    std::ranges::copy(messagesOf(left, place, cluster, m_now),
                      std::back_inserter(outcome.messages));
    outcome.muted = board.muted();
    // A command that does not watch goes by those who do.
    Alarms listed =
        cluster.watcher.id.isEmpty() ? cluster.shared.othersAlarms(board.alarms, m_now) : Alarms();
    listed.insert(board.alarms.begin(), board.alarms.end());
    for (const auto &[group, alarm] : listed) {
        outcome.alarms.push_back(alarm);
        if (cluster.latest)
            outcome.alarms.back().reading = board.readingOf(alarm);
    }
    sortAlarms(outcome.alarms, cluster.latest.get());
    report();
    return outcome;
}

void AlarmWorker::postNews(const AlarmPlace &place, const AlarmOutcome &outcome)
{
    Alarms &alarms = m_clusters[place].board.alarms;
    for (size_t index = 0; index < outcome.news.size(); ++index) {
        const AlarmChange &change = outcome.news[index];
        const AlarmMessage &message = outcome.messages[index];
        m_dispatcher->post(scopeOf(place), change, message);
        if (change.isAnnounced() && message.isTrigger() && alarms.contains(change.alarm.group))
            alarms.at(change.alarm.group).toldText = message.text(u"text").section(u'\n', 1);
    }
}

void AlarmWorker::reconcile(const AlarmPlace &place)
{
    Cluster &cluster = m_clusters[place];
    const Millis now = Instant::now().steady;
    if (!cluster.latest || cluster.isRetired || m_dispatcher->isEmpty()
        || now < cluster.reconcilesAt)
        return;
    std::set<QString> standing;
    std::vector<AlarmChange> missed;
    for (auto [group, alarm] : cluster.board.alarms) {
        if (alarm.stands())
            standing.insert(alarmKey(place, group));
        if (alarm.wantsAttention() && alarm.pagedAt > 0ms && cluster.board.judges(group)
            && cluster.board.isConfirmed(alarm)) {
            alarm.told = alarm.level();
            alarm.reading = cluster.board.readingOf(alarm);
            missed.push_back({AlarmChange::Raised, alarm, m_now});
        }
    }
    m_dispatcher->reconcile(scopeOf(place), messagesOf(missed, place, cluster, m_now), standing);
    cluster.reconcilesAt = Instant::now().steady + 5s;
}

void AlarmWorker::send()
{
    if (!m_sends || m_dispatcher->isEmpty())
        return;
    if (const Millis now = Instant::now().steady; m_store.file() && now >= m_reservesAt)
        m_reservesAt = m_store.file()->reserveSpace() ? Millis::max() : now + 10min;
    std::set<QString> watched;
    for (const auto &[place, cluster] : m_clusters) {
        if (!cluster.isRetired && !cluster.watcher.id.isEmpty())
            watched.insert(scopeOf(place));
    }
    m_dispatcher->send(watched);
}

AlarmMessages AlarmWorker::messagesOf(const std::vector<AlarmChange> &news, const AlarmPlace &place,
                                      Cluster &cluster, Millis now)
{
    const Assessment *latest = cluster.latest.get();
    std::map<QString, const GroupLag *> groups;
    // Old figures must not pass for today's.
    if (!news.empty() && latest && latest->isCurrent(now)) {
        for (const GroupLag &group : latest->groups)
            groups[group.name] = &group;
    }
    groups[QString()] = nullptr;
    std::set<QString> standingCauses;
    if (!news.empty()) {
        for (const auto &[group, alarm] : cluster.board.alarms)
            standingCauses.insert(alarm.sharedCause);
    }
    AlarmMessages messages;
    messages.reserve(news.size());
    for (const AlarmChange &change : news) {
        const QString &group = change.alarm.group;
        messages.push_back(messageOf(change, place, groups[group],
                                     group.isEmpty() ? nullptr : cluster.runbookOf(place, group),
                                     latest ? latest->failure : std::nullopt));
        AlarmMessage &message = messages.back();
        if (const QString &id = change.alarm.sharedCause; !id.isEmpty()) {
            message.fields[u"cluster_finding"] = id.section(u'@', 0, 0);
            message.fields[u"cluster_finding_id"] = id;
            message.leavesPeers =
                message.isEnd() && !message.isDrill() && standingCauses.contains(id);
        }
        if (groups[group] && message.isTrigger()) {
            if (const ClusterFinding *shared = latest->sharedBy(group))
                addSharedCause(message, *shared);
        }
        if (const ClusterFinding *disks = latest ? latest->diskFinding() : nullptr;
            disks && message.isTrigger() && change.alarm.causes.contains(AlarmCause::Disk))
            addSharedCause(message, *disks);
    }
    return messages;
}

void AlarmWorker::look()
{
    followRules();
    if (const QString stamp = alarmFileStamp(webhooksPath());
        std::exchange(m_webhooksStamp, stamp) != stamp)
        readWebhooks();
    send();
    const bool arePollsSucceeding = std::ranges::all_of(m_clusters, [](const auto &placed) {
        return placed.second.watcher.hasContact && !placed.second.isRetired;
    });
    const bool isDrill = std::ranges::none_of(
        m_clusters, [](const auto &placed) { return placed.first.traits.pagesByDefault(); });
    if (m_dispatcher->isUnattended && !m_clusters.empty() && arePollsSucceeding)
        m_dispatcher->beat(isDrill);
    report();
}

/// The rules are in the team folder, whose silence must not become that of the alarms. A mistake in
/// the file leaves in force what was before.
void AlarmWorker::followRules()
{
    const auto read = m_rulesFile.take([known = m_rulesStamp] {
        const QString stamp = alarmFileStamp(alarmRulesPath());
        return std::pair(stamp, stamp == known ? std::nullopt : std::optional(loadAlarmRules()));
    });
    if (read ? !read->second : !m_rulesStamp.isEmpty())
        return;
    const Result<AlarmRules> rules =
        read ? *read->second : Failure{Tr::tr("The team folder is slow to answer.")};
    m_rulesStamp = read ? read->first : QString();
    m_rulesProblem.reset();
    if (rules)
        m_rules = std::make_shared<const AlarmRules>(*rules);
    else
        m_rulesProblem = {
            Tr::tr("Alarms use the last rules that were valid, or else the built-in ones. %1")
                .arg(rules.failure().what),
            rules.failure().next};
}

/// A mistake in the file leaves in force what was before.
void AlarmWorker::readWebhooks()
{
    const Result<Webhooks> webhooks = loadWebhooks();
    m_webhooksProblem.reset();
    if (webhooks)
        m_dispatcher->setWebhooks(*webhooks);
    else
        m_webhooksProblem = {(m_dispatcher->isEmpty()
                                  ? Tr::tr("No webhook is in force. %1")
                                  : Tr::tr("The earlier webhooks stay in force. %1"))
                                 .arg(webhooks.failure().what),
                             webhooks.failure().next};
    m_hasReadWebhooks = webhooks || !m_dispatcher->isEmpty();
    for (auto &[place, cluster] : m_clusters)
        cluster.reconcilesAt = {};
}

void AlarmWorker::addKeychainEntries(const Dispatcher::KeychainCopies &entries)
{
    m_dispatcher->addKeychainEntries(entries);
    look();
}

void AlarmWorker::giveUpRefused()
{
    m_dispatcher->changeOutboxes(&Outbox::giveUpRefused);
    look();
}

void AlarmWorker::retire()
{
    for (const auto &[place, cluster] : m_clusters)
        resign(place);
    if (m_sends)
        m_dispatcher->changeOutboxes(&Outbox::hurry);
    look();
}

void AlarmWorker::report()
{
    AlarmHealth health{.isStoring = !m_store.problem()};
    m_dispatcher->describe(health);
    for (const std::optional<Failure> &problem :
         {m_rulesProblem, m_webhooksProblem, m_store.problem(), m_teamProblem}) {
        if (problem)
            health.problems.push_back(*problem);
    }
    if (!m_sends)
        health.missingEntries.clear();
    emit reported(health);
}

} // namespace lagwarden
