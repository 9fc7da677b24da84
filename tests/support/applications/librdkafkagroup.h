// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QStringList>

#include <atomic>
#include <map>
#include <thread>

namespace lagwarden::testing {

/// Consumers with librdkafka's default settings. They take the commands of Applications.java.
class LibrdkafkaGroup
{
public:
    LibrdkafkaGroup(QString bootstrap, QString group);

    /// Returns false for a command that is not about the consumers.
    bool obey(const QStringList &words);
    /// The UTC time at which the last partition to do so got from old records to a fresh one.
    Millis caughtUpAt() const { return m_caughtUpAt; }

private:
    void run(std::map<QString, QString> settings, const std::stop_token &stop);

    QString m_bootstrap;
    QString m_group;
    std::map<QString, QString> m_settings;
    std::atomic<Millis> m_work{0ms};
    std::atomic<Millis> m_caughtUpAt{0ms};
    std::map<QString, std::jthread> m_members;
    std::vector<std::jthread> m_stopped;
};

} // namespace lagwarden::testing
