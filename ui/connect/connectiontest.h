// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/doctor/doctor.h"

namespace lagwarden {

/// Runs a connection test on a thread of its own. Destroying it abandons the test at once.
class ConnectionTest : public QObject
{
    Q_OBJECT

public:
    explicit ConnectionTest(const Profile &profile, QObject *parent = nullptr);
    ~ConnectionTest() override;

signals:
    void stepped(const lagwarden::CheckStep &step);
    void finished();

private:
    std::stop_source m_stop;
    WorkerThread m_thread;
};

} // namespace lagwarden
