// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/applications/applications.h"

#include "tests/support/childprocess.h"
#include "tests/support/cli.h"

namespace lagwarden::testing {

Applications::Applications(QString bootstrap)
    : m_bootstrap(std::move(bootstrap))
{
    endWithTest(m_java);
    m_java.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_java.start("bash",
                 {programPath("applications/applications.sh"), m_directory.path(), m_bootstrap});
    m_java.waitForStarted();
}

Applications::~Applications()
{
    m_java.kill();
    m_java.waitForFinished();
}

void Applications::command(const QString &group, const QString &text)
{
    if (text.startsWith("deploy librdkafka"))
        m_librdkafka.try_emplace(group, m_bootstrap, group);
    if (const auto own = m_librdkafka.find(group);
        own != m_librdkafka.end() && own->second.obey(text.split(' ')))
        return;
    m_java.write(QString("%1 %2\n").arg(group, text).toUtf8());
    if (!m_java.waitForBytesWritten())
        qFatal("The Java applications have ended.");
}

Millis Applications::caughtUpAt(const QString &group)
{
    command(group, "tell");
    while (!m_java.canReadLine()) {
        if (!m_java.waitForReadyRead(300'000))
            qFatal("The Java applications do not answer for %s.", qPrintable(group));
    }
    const Millis told(m_java.readLine().trimmed().split(' ').back().toLongLong());
    return m_librdkafka.contains(group) ? m_librdkafka.at(group).caughtUpAt() : told;
}

} // namespace lagwarden::testing
