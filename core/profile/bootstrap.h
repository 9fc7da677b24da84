// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace lagwarden {

/// Reads broker addresses as people paste them: separated by commas, semicolons or white space,
/// perhaps quoted or after `PLAINTEXT://`. Gives `host:port` entries; the port defaults to 9092.
Result<QStringList> parseBootstrapServers(const QString &text);

} // namespace lagwarden
