// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/alarms/alarmfile.h"
#include "core/alarms/webhooksender.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

/// What one step of a cluster's alarms came to.
struct AlarmOutcome
{
    std::vector<Alarm> alarms; ///< Worst first.
    std::set<QString> muted;
    std::vector<AlarmChange> news;
    AlarmMessages messages; ///< One for each piece of news.
    AlarmMessages calls;    ///< For the person at this screen, whichever process made the change.
};

/// How well alarms are being stored and sent.
struct AlarmHealth
{
    std::vector<Failure> problems;
    qsizetype unsent = 0;
    bool hasMissed = false; ///< A message was given up.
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
    /// Before quitting: hands its clusters over to other watchers, and hurries its messages.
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
        std::map<QString, TeamFilesPtr> soundRunbooks; ///< Where each group's was last found.
        bool isAhead = false;                          ///< Of the file.
        std::map<QString, Millis> calledFor; ///< Each alarm's toldAt, when it was last called for.

        const Runbook *runbookOf(const AlarmPlace &place, const QString &group);
    };

    AlarmOutcome step(const AlarmPlace &place, const std::function<void(AlarmBoard &)> &change);
    /// A step in which this process has the say on the alarms that fall to it.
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
    Millis m_now{}; ///< Of the step under way, by the cluster's clock.
};

} // namespace lagwarden
