// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/core/trial.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class Trials : public QObject
{
    Q_OBJECT

private slots:
    /// To tune a rule, set LAGWARDEN_TRIAL_SEED to a number below 100,000: these seeds are kept
    /// for judging.
    void aThousandRandomDrillsAreJudgedRightly()
    {
        constexpr int count = 1000;
        const bool isTuning = qEnvironmentVariableIsSet("LAGWARDEN_TRIAL_SEED");
        const int first =
            isTuning ? qEnvironmentVariableIntValue("LAGWARDEN_TRIAL_SEED") : 2'000'000;
        int right = 0;
        int healthy = 0;
        int falseAlarms = 0;
        int passingAlarms = 0;
        std::map<QString, int> confusions;
        for (int seed = first; seed < first + count; ++seed) {
            const TrialResult result = runTrial(seed);
            const QString confusion = codeOf(result.staged) + " taken for " + codeOf(result.found);
            if (result.found == result.staged)
                ++right;
            else
                ++confusions[confusion];
            if (result.staged == FindingCode::Healthy) {
                ++healthy;
                falseAlarms += result.found < FindingCode::Measuring ? 1 : 0;
                passingAlarms += result.raisedWhileHealthy ? 1 : 0;
                if (result.raisedWhileHealthy)
                    ++confusions["healthy taken in passing for "
                                 + codeOf(*result.raisedWhileHealthy)];
            }
            if (isTuning
                && (result.found != result.staged
                    || (result.staged == FindingCode::Healthy && result.raisedWhileHealthy)))
                qInfo("seed %d, %s: %s", seed, qPrintable(confusion), qPrintable(result.setting));
        }
        qInfo("right: %d of %d; of %d healthy, %d raise something when judged and %d at any poll",
              right, count, healthy, falseAlarms, passingAlarms);
        for (const auto &[confusion, times] : confusions)
            qInfo("%d %s", times, qPrintable(confusion));
        QVERIFY(right * 100 >= count * 95);
        QVERIFY(falseAlarms * 100 < healthy);
    }
};

LAGWARDEN_LONG_SUITE(Trials);
#include "tst_trials.moc"
