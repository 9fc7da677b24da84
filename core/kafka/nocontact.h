// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/clientsettings.h"

#include <optional>

namespace lagwarden::kafka {

struct RefusedCertificate
{
    int error = 0; ///< One of OpenSSL's X509_V_ERR codes.
    QByteArray der;
    QString address;
};

/// What a handle saw while it tried to connect, from which explainNoContact() finds the cause.
struct ContactLog
{
    std::optional<RefusedCertificate> refused;
    bool sawCertificate = false;
    QStringList addresses; ///< Each `host:port` that it has looked up.
    int errorCode = 0;     ///< An rd_kafka_resp_err_t.
    QString errorText;
};

/// Why a cluster cannot be reached, at which step, and what to do about it.
struct NoContact : Failure
{
    enum Step { Name, Tcp, Tls, Login, Broker };

    Step step = Tcp;
    QString cause; ///< A code that stays the same between releases, for scripts.
};

NoContact explainNoContact(const ClientSettings &settings, const ContactLog &log);

} // namespace lagwarden::kafka
