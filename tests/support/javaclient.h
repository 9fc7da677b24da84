// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcess>

namespace lagwarden::testing {

/// A member of a streams or share group, for as long as this object lives. Only Apache's Java
/// client can be one.
class JavaClient
{
public:
    /// `kind` is `streams` or `share`, and `rate` the most records that it reads a second.
    JavaClient(const QString &kind, const QString &bootstrap, const QString &group,
               const QStringList &topics, double rate);
    ~JavaClient();

private:
    QProcess m_process;
};

} // namespace lagwarden::testing
