// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace lagwarden::testing {

/// The path of a file that pki.sh makes, at first use. A failure is fatal.
QString pkiFile(const QString &name);

/// Writes a client's file beside those, so that it can name them without a folder.
QString clientFile(const QString &text, const QString &name = "client.properties");

/// The secrets of the tests that are found in any file under `folder`.
QStringList secretsUnder(const QString &folder);
QStringList secretsIn(const QByteArray &bytes);

} // namespace lagwarden::testing
