// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/alarms/service/dispatcher.h"
#include "core/alarms/service/teamalarms.h"
#include "core/alarms/service/teampaging.h"
#include "core/base/slowread.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

/// The result of judging a cluster's alarms once, or of acting on them.
struct AlarmOutcome
{
    std::vector<Alarm> alarms; ///< Worst first.
    std::set<QString> muted;
    std::vector<AlarmChange> news;
    AlarmMessages messages; ///< There is one message for each change in `news`.
    AlarmMessages calls;    ///< For the person at this screen, whichever process made the change.
};

/// The part of AlarmService that lives on its thread: rules, states and webhooks of all clusters.
class AlarmWorker : public QObject
{
    Q_OBJECT

public:
    AlarmWorker();

    void open(const AlarmPlace &place, const AlarmWatcher &watcher);
    void close(const AlarmPlace &place);
    AlarmOutcome judge(const AlarmPlace &place, const AssessmentPtr &assessment,
                       const TeamFilesPtr &team);
    AlarmOutcome tick(const AlarmPlace &place, Instant now);
    AlarmOutcome obey(const AlarmPlace &place, const std::vector<AlarmAction> &orders, Millis now);

    /// Reads the files if they have changed, and sends the messages and heartbeats that are due.
    void look();
    void addKeychainEntries(const Dispatcher::KeychainCopies &entries);
    void giveUpRefused();
    /// Hands its clusters over to other watchers, and hurries its messages, before the program
    /// quits.
    void retire();

signals:
    void reported(const lagwarden::AlarmHealth &health);

private:
    struct Cluster
    {
        AlarmBoard board;
        AlarmWatcher watcher; ///< It has an id from its first poll or tick on.
        bool isRetired = false;
        AssessmentPtr latest;

        TeamFilesPtr team = std::make_shared<const TeamFiles>();
        std::map<QString, TeamFilesPtr> soundRunbooks; ///< Each group's last valid runbook.
        Millis reconcilesAt{};                         ///< By the steady clock.
        std::map<QString, Millis> calledFor; ///< Each alarm's toldAt, when it was last called for.

        QString id; ///< Empty until the cluster has answered.
        TeamAlarms shared;
        TeamPaging paging;

        const Runbook *runbookOf(const AlarmPlace &place, const QString &group);
    };

    AlarmOutcome step(const AlarmPlace &place, const std::function<void(AlarmBoard &)> &change);
    /// Like step(), but this process also judges the alarms that fall to it among the watchers.
    AlarmOutcome watchStep(const AlarmPlace &place,
                           const std::function<void(AlarmBoard &)> &change);
    void resign(const AlarmPlace &place);
    /// Reads what colleagues have done to a cluster's alarms, and who else watches it.
    void readTeam(const AlarmPlace &place);
    void meetTeam(const AlarmPlace &place);
    void postNews(const AlarmPlace &place, const AlarmOutcome &outcome);
    void reconcile(const AlarmPlace &place);
    void send();
    static AlarmMessages messagesOf(const std::vector<AlarmChange> &news, const AlarmPlace &place,
                                    Cluster &cluster, Millis now);
    void followRules();
    void readWebhooks();
    void report();

    std::map<AlarmPlace, Cluster> m_clusters;
    AlarmRulesPtr m_rules = std::make_shared<const AlarmRules>();
    /// It gives the file's stamp, and the rules if that has changed.
    SlowRead<std::pair<QString, std::optional<Result<AlarmRules>>>> m_rulesFile;
    QString m_rulesStamp;
    QString m_webhooksStamp;
    bool m_hasReadWebhooks = false;
    bool m_sends = false;  ///< A command that only lists the alarms sends nothing.
    Millis m_reservesAt{}; ///< By the steady clock. It is never, once that has worked.
    std::optional<Failure> m_rulesProblem;
    std::optional<Failure> m_webhooksProblem;
    AlarmStore m_store;
    TeamStore m_team;
    std::optional<Failure> m_teamProblem;
    Dispatcher *m_dispatcher;
    Millis m_now{}; ///< The time of the step under way, by the cluster's clock.
};

} // namespace lagwarden
