// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <atomic>
#include <map>
#include <thread>

namespace lagwarden::testing {

/// Writes records at a chosen rate, to each partition in turn, for as long as it lives.
class PacedProducer
{
public:
    PacedProducer(const QString &bootstrap, const QString &topic, int partitions, double rate,
                  qsizetype minBytes = 0,
                  const std::map<QString, QString> &properties = {{"linger.ms", "20"}});

    void setRate(double rate) { m_rate = rate; }

private:
    std::atomic<double> m_rate;
    std::jthread m_thread;
};

} // namespace lagwarden::testing
