// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/alarms/alarmfile.h"
#include "core/alarms/webhooksender.h"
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

struct AlarmHealth
{
    std::vector<Failure> problems;
    qsizetype unsent = 0;
    bool hasMissed = false; ///< A webhook gave up on a message.
    bool isStoring = true;
};

/// The part of AlarmService that lives on its thread: rules, states and webhooks of all clusters.
class AlarmWorker : public QObject
{
    Q_OBJECT

public:
    void open(const AlarmPlace &place, const AlarmWatcher &watcher);
    void close(const AlarmPlace &place);
    AlarmOutcome judge(const AlarmPlace &place, const AssessmentPtr &assessment,
                       const TeamFilesPtr &team);
    AlarmOutcome tick(const AlarmPlace &place, Instant now);
    AlarmOutcome obey(const AlarmPlace &place, const std::vector<AlarmAction> &orders, Millis now);

    /// Reads the files if they have changed, and lets flood summaries out.
    void look();
    void forgive();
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
        bool isAhead = false;                          ///< It has changes that the file lacks.
        std::map<QString, Millis> calledFor; ///< Each alarm's toldAt, when it was last called for.

        const Runbook *runbookOf(const AlarmPlace &place, const QString &group);
    };

    AlarmOutcome step(const AlarmPlace &place, const std::function<void(AlarmBoard &)> &change);
    /// Like step(), but this process also judges the alarms that fall to it among the watchers.
    AlarmOutcome watchStep(const AlarmPlace &place,
                           const std::function<void(AlarmBoard &)> &change);
    void resign(const AlarmPlace &place);
    void changeStored(const AlarmPlace &place, Cluster &cluster,
                      const std::function<void()> &change);
    static AlarmMessages messagesOf(const std::vector<AlarmChange> &news, const AlarmPlace &place,
                                    Cluster &cluster, Millis now);
    void readFiles();
    void report();

    std::map<AlarmPlace, Cluster> m_clusters;
    AlarmRulesPtr m_rules = std::make_shared<const AlarmRules>();
    QString m_stamp;
    bool m_canSend = true;
    std::vector<Failure> m_fileProblems;
    std::unique_ptr<AlarmFile> m_file;
    std::optional<Failure> m_storeProblem;
    Millis m_retryAt{};
    QNetworkAccessManager *m_network = nullptr;
    std::vector<std::unique_ptr<WebhookSender>> m_senders;
    Millis m_now{}; ///< The time of the step under way, by the cluster's clock.
};

} // namespace lagwarden
