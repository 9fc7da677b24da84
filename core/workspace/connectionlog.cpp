// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/connectionlog.h"

#include "core/base/text.h"
#include "core/workspace/connectionlist.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

QString loggedStateOf(const Assessment &assessment)
{
    if (assessment.failure)
        return loggedCause(*assessment.failure);
    return u"%1 of %2 brokers answer"_s
        .arg(std::ranges::count(assessment.brokers, true, &Broker::answering))
        .arg(assessment.brokers.size());
}

void logConnection(ClusterConnection *connection)
{
    const auto log = [name = displayName(connection->target())](const QString &text) {
        qInfo().noquote() << name + u": "_s + text;
    };
    log(u"opened %1"_s.arg(connection->target().profile.bootstrapServers.join(u',')).trimmed());
    QObject::connect(connection, &ClusterConnection::closing, connection,
                     [log] { log(u"closed"_s); });
    QObject::connect(connection, &ClusterConnection::polled, connection,
                     [log, last = QString()](const AssessmentPtr &assessment) mutable {
                         const QString state = loggedStateOf(*assessment);
                         if (std::exchange(last, state) != state)
                             log(state);
                     });
}

} // namespace

QString loggedCause(const Failure &failure)
{
    static const QRegularExpression foreign(u"(: |：|\\?).*"_s,
                                            QRegularExpression::DotMatchesEverythingOption);
    return Failure{QString(failure.what).replace(foreign, u"…"_s), failure.next}.text();
}

void logConnections(ConnectionList &connections)
{
    QObject::connect(&connections, &ConnectionList::opened, &connections, logConnection);
}

} // namespace lagwarden
