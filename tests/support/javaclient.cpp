// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/javaclient.h"

#include "tests/support/childprocess.h"
#include "tests/support/cli.h"

namespace lagwarden::testing {

JavaClient::JavaClient(const QString &kind, const QString &bootstrap, const QString &group,
                       const QStringList &topics, double rate)
{
    endWithTest(m_process);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.start("bash",
                    QStringList{programPath("broker.sh"), "tool", programPath("PacedClient.java"),
                                kind, bootstrap, group, QString::number(rate)}
                        + topics);
    m_process.waitForStarted();
}

JavaClient::~JavaClient()
{
    m_process.terminate();
    m_process.waitForFinished();
}

} // namespace lagwarden::testing
