// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/workerthread.h"
#include "tests/support/suites.h"

#include <thread>

using namespace lagwarden;

/// A fault on purpose. Its ctest entry passes only if ThreadSanitizer reports it, with the
/// suppressions and hand-overs that the other tests run under.
class PlantedRace : public QObject
{
    Q_OBJECT

private slots:
    void bothThreadsWriteBetweenAQuestionAndItsAnswer()
    {
        WorkerThread thread(new QObject, "planted");
        int unguarded = 0;
        std::optional<int> answer;
        thread.ask([&unguarded] { return ++unguarded; }, this,
                   [&answer](int value) { answer = value; });
        std::this_thread::sleep_for(200ms);
        ++unguarded;
        QTRY_VERIFY(answer);
    }
};

LAGWARDEN_LONG_SUITE(PlantedRace);
#include "tst_plantedrace.moc"
