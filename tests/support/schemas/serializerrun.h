// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/childprocess.h"
#include "tests/support/cli.h"

#include <QProcess>
#include <QTemporaryDir>

namespace lagwarden::testing {

/// One of the programs in this folder, with real serializers, for as long as this object lives.
class SerializerRun : public QProcess
{
public:
    SerializerRun(const QTemporaryDir &work, const QStringList &arguments)
    {
        endWithTest(*this);
        setProcessChannelMode(QProcess::MergedChannels);
        start("bash", QStringList{programPath("schemas/run.sh"), work.path()} + arguments);
    }

    ~SerializerRun() override
    {
        terminate();
        waitForFinished();
    }

    /// Waits for its end, and gives its output if it failed.
    QString failure()
    {
        return waitForFinished(120'000) && exitCode() == 0 ? QString() : "Failed: " + output();
    }

    QString output()
    {
        waitForReadyRead(10);
        return m_output += QString::fromUtf8(readAll());
    }

private:
    QString m_output;
};

} // namespace lagwarden::testing

#define REQUIRE_SERIALIZERS()                                                                      \
    if (qEnvironmentVariableIsEmpty("LAGWARDEN_SERIALIZERS"))                                      \
    QSKIP("NOT TESTED WITH REAL SERIALIZERS: LAGWARDEN_SERIALIZERS is not set. Run ./dev test.")
