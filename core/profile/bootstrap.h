// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <map>

namespace lagwarden {

/// Reads broker addresses as people paste them: separated by commas, semicolons or white space,
/// perhaps quoted or after `PLAINTEXT://`. Gives `host:port` entries; the port defaults to 9092.
Result<QStringList> parseBootstrapServers(const QString &text);

/// Reads lines of `broker:port = tunnel:port`. A bare port at the right is on this computer.
Result<std::map<QString, QString>> parseAddressMap(const QString &text);

} // namespace lagwarden
