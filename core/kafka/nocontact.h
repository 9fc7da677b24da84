// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/clientsettings.h"

#include <optional>

namespace lagwarden::kafka {

/// A broker's certificate that did not pass.
struct RefusedCertificate
{
    int error = 0; ///< One of OpenSSL's X509_V_ERR codes.
    QByteArray der;
    QString address;
};

/// What a handle has met while it tried to connect.
struct ContactLog
{
    std::optional<RefusedCertificate> refused;
    bool sawCertificate = false;
    QStringList addresses; ///< Each `host:port` that it has looked up.
    int errorCode = 0;     ///< librdkafka's.
    QString errorText;
};

/// Why a cluster cannot be talked to, and the cure.
struct NoContact : Failure
{
    enum Step { Name, Tcp, Tls, Login, Broker };

    Step step = Tcp;
    QString cause; ///< Stable, for scripts.
};

NoContact explainNoContact(const ClientSettings &settings, const ContactLog &log);

} // namespace lagwarden::kafka
