// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/keychain.h"

#include "core/base/instant.h"
#include "core/base/text.h"

#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace lagwarden::keychain {
namespace {

const QString keychainService = u"Lagwarden"_s;

/// The job deletes itself when it ends, which may be after the wait has been given up.
Result<QString> runJob(QKeychain::Job *job, const QString &entry)
{
    if (qEnvironmentVariableIsSet("LAGWARDEN_NO_KEYCHAIN")) {
        delete job;
        return Failure{
            Tr::tr("The system's keychain cannot be used: %1").arg(u"LAGWARDEN_NO_KEYCHAIN"_s)};
    }
    Result<QString> outcome = Failure{Tr::tr("The system's keychain does not answer.")};
    QEventLoop wait;
    QObject::connect(job, &QKeychain::Job::finished, &wait, [&] {
        const auto *reading = qobject_cast<QKeychain::ReadPasswordJob *>(job);
        if (job->error() == QKeychain::NoError)
            outcome = reading ? reading->textData() : QString();
        else
            outcome =
                Failure{Tr::tr("The system's keychain cannot be used: %1").arg(job->errorString())};
        wait.quit();
    });
    QTimer::singleShot(1min, &wait, &QEventLoop::quit); // It may be asking to be unlocked.
    job->setKey(entry);
    job->setInsecureFallback(false);
    job->start();
    wait.exec(QEventLoop::ExcludeUserInputEvents);
    return outcome;
}

} // namespace

Result<QString> read(const QString &entry)
{
    return runJob(new QKeychain::ReadPasswordJob(keychainService), entry);
}

Result<> write(const QString &entry, const QString &text)
{
    auto *job = new QKeychain::WritePasswordJob(keychainService);
    job->setTextData(text);
    const Result<QString> written = runJob(job, entry);
    return written ? Result<>() : written.failure();
}

void remove(const QString &entry)
{
    std::ignore = runJob(new QKeychain::DeletePasswordJob(keychainService), entry);
}

} // namespace lagwarden::keychain
