// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/prometheus/importedpast.h"
#include "core/prometheus/queryreading.h"

#include <QTimer>

#include <deque>

namespace lagwarden {

/// A cluster's Prometheus, asked on a thread of its own and one thing at a time. Every call here
/// returns at once with what is already known.
class PrometheusLink : public QObject
{
    Q_OBJECT

public:
    /// With no address it does nothing.
    explicit PrometheusLink(const PrometheusSource &source, Millis launch = Instant::now().utc);

    /// Imports the past of the groups that are in trouble, for their baselines.
    void follow(const AssessmentPtr &assessment);
    /// Returns null until the series has been imported, and asks for that import.
    ImportedPastPtr pastOf(const Series &series);
    /// The produce rates from before launch, by topic.
    const std::map<QString, RateSpans> &rates() const { return m_rates; }

    /// Runs the runbook's queries for as long as this is called at least once a minute.
    void keepReading(const QString &group, const Runbook *runbook);
    QueryReadings readings(const QStringList &groups) const;

    std::optional<Failure> problem(const Series &series) const;

signals:
    void changed();

private:
    struct Import
    {
        ImportedPastPtr past;
        std::optional<Failure> failure;
        Millis retryAt{};
        Millis wantedAt{};
    };
    struct Queries
    {
        QueryReadings readings;
        Millis wantedAt{};
        Millis dueAt{};
    };

    void startNext();
    void startImport(const Series &series);
    void startQueries(const QString &group);
    void finish();

    PrometheusClient *m_client = nullptr;
    std::optional<WorkerThread> m_thread;
    Millis m_launch;
    AssessmentPtr m_live;
    std::map<Series, Import> m_imports;
    std::deque<Series> m_wanted;
    std::map<QString, RateSpans> m_rates;
    std::map<QString, Queries> m_queries;
    bool m_isBusy = false;
};

} // namespace lagwarden
