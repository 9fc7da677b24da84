// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/kerberos.h"

#include "core/base/text.h"

#include <QTemporaryDir>

#include <mutex>

namespace lagwarden {

struct KerberosIdentity
{
    QString principal; ///< Empty for the user's own ticket.
    QTemporaryDir cacheFolder;
};

Result<std::shared_ptr<KerberosIdentity>> holdKerberosIdentity(const Access &access)
{
    constexpr auto variable = "KRB5CCNAME";
    static const QByteArray usersCache = qgetenv(variable);
    static std::mutex mutex;
    static std::weak_ptr<KerberosIdentity> held;

    const std::scoped_lock lock(mutex);
    const QString principal = access.has(u"sasl.kerberos.keytab"_s)
                                  ? access.value(u"sasl.kerberos.principal"_s)
                                  : QString();
    if (const std::shared_ptr<KerberosIdentity> current = held.lock()) {
        if (current->principal == principal)
            return current;
        return Failure{Tr::tr("Another open cluster logs in as another Kerberos identity."),
                       Tr::tr("Disconnect it, or start Lagwarden a second time.")};
    }
    auto identity = std::make_shared<KerberosIdentity>();
    identity->principal = principal;
    if (!identity->cacheFolder.isValid())
        return Failure{Tr::tr("There is no folder for Kerberos tickets: %1.")
                           .arg(identity->cacheFolder.errorString())};
    if (!principal.isEmpty())
        qputenv(variable,
                "FILE:" + QFile::encodeName(identity->cacheFolder.filePath(u"tickets"_s)));
    else if (usersCache.isEmpty())
        qunsetenv(variable);
    else
        qputenv(variable, usersCache);
    held = identity;
    return identity;
}

} // namespace lagwarden
