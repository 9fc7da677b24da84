// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/connectiontest.h"

#include "core/base/text.h"

namespace lagwarden {

ConnectionTest::ConnectionTest(const Profile &profile, QObject *parent)
    : QObject(parent)
    , m_thread(new QObject, u"doctor"_s)
{
    const auto steps = std::make_shared<QPromise<CheckStep>>();
    auto *watcher = new QFutureWatcher<CheckStep>(this);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this,
            [this, watcher](int index) { emit stepped(watcher->resultAt(index)); });
    connect(watcher, &QFutureWatcherBase::finished, this, &ConnectionTest::finished);
    steps->start();
    watcher->setFuture(steps->future());
    m_thread.post([profile, steps, stop = m_stop.get_token()] {
        checkConnection(profile, [&steps](const CheckStep &step) { steps->addResult(step); }, stop);
        steps->finish();
    });
}

ConnectionTest::~ConnectionTest()
{
    m_stop.request_stop();
}

} // namespace lagwarden
