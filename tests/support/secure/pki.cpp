// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/secure/pki.h"

#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"

#include <QDirIterator>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace lagwarden::testing {

QString pkiFile(const QString &name)
{
    static const QTemporaryDir folder;
    if (!QFile::exists(folder.filePath("trust.jks"))) {
        QProcess script;
        script.start("bash", {programPath("pki.sh"), folder.path()});
        if (!script.waitForFinished(120'000) || script.exitCode() != 0)
            qFatal("pki.sh failed: %s", script.readAllStandardError().constData());
    }
    return folder.filePath(name);
}

QString clientFile(const QString &text, const QString &name)
{
    if (!writeFile(pkiFile(name), text.toUtf8()))
        qFatal("Cannot write %s.", qPrintable(name));
    return pkiFile(name);
}

QStringList secretsIn(const QByteArray &bytes)
{
    QStringList found;
    for (const QString secret :
         {"store-pass-71", "key-pass-72", "user-pass-73", "client-secret-74", "PRIVATE KEY"}) {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(secret);
        if (bytes.contains(secret.toUtf8()) || bytes.contains(wide))
            found << secret;
    }
    return found;
}

QStringList secretsUnder(const QString &folder)
{
    QStringList found;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        for (const QString &secret : secretsIn(contentOf(path)))
            found << path + ": " + secret;
    }
    return found;
}

} // namespace lagwarden::testing
