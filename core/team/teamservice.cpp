// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/team/teamservice.h"

#include "core/base/text.h"

namespace lagwarden {

using namespace Qt::StringLiterals;

struct TeamService::Worker
{
    Q_DISABLE_COPY_MOVE(Worker)
    Worker() = default;
    ~Worker() { exchange.signOff(); }

    /// Also says whether the store has changed since the last time.
    std::pair<TeamStatus, bool> run()
    {
        const TeamStatus status = exchange.run();
        TeamStore &store = exchange.store();
        const auto now = std::tuple(store.computer(), store.revision(), store.states());
        return {status, std::exchange(seen, now) != now};
    }

    TeamExchange exchange;
    std::tuple<QString, qint64, std::vector<TeamState>> seen;
};

TeamService::TeamService(QObject *parent)
    : QObject(parent)
    , m_worker(new Worker)
    , m_thread(ownerOf(std::unique_ptr<Worker>(m_worker)), u"team"_s)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_askedAt)
            exchange();
        else if (m_status.isOn && Instant::now().steady - m_askedAt->steady > 10s)
            setStatus({true, Failure{Tr::tr("The team folder is slow to answer.")}});
    });
    m_timer.start(1s);
    exchange();
}

void TeamService::exchange()
{
    m_isWantedAgain = m_askedAt.has_value();
    if (m_askedAt)
        return;
    m_askedAt = Instant::now();
    m_thread.ask([worker = m_worker] { return worker->run(); }, this,
                 [this](const std::pair<TeamStatus, bool> &outcome) {
                     m_askedAt.reset();
                     if (m_isWantedAgain)
                         exchange();
                     const bool wasOn = m_status.isOn;
                     setStatus(outcome.first);
                     if (outcome.second || wasOn != m_status.isOn)
                         emit storeChanged();
                 });
}

void TeamService::setStatus(const TeamStatus &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void TeamService::add(const TeamRecord &record)
{
    m_thread.post([worker = m_worker, record] {
        // The exchange that follows tells of a store that does not work.
        std::ignore = worker->exchange.store().add({record});
    });
    exchange();
}

void TeamService::follow(const QString &kind, Millis from, QObject *context,
                         const std::function<void(const TeamRecords &)> &done)
{
    const auto place = std::make_shared<std::pair<QString, qint64>>();
    const auto readOn = [=, this] {
        m_thread.ask(
            [=, worker = m_worker] {
                auto &[computer, cursor] = *place;
                TeamStore &store = worker->exchange.store();
                if (std::exchange(computer, store.computer()) != store.computer())
                    cursor = 0;
                return store.read({kind}, cursor, from);
            },
            context, done);
    };
    connect(this, &TeamService::storeChanged, context, readOn);
    readOn();
}

} // namespace lagwarden
