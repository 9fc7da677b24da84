// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/secretprompt.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <openssl/evp.h>

#include <array>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lagwarden::cli {

std::optional<QString> askSecretOnTerminal(const QString &cluster, const QString &label)
{
    std::array<char, 4096> typed{};
    const QByteArray prompt = Tr::tr("%1 for %2: ").arg(label, printable(cluster)).toLocal8Bit();
    if (!isatty(fileno(stdin))
        || EVP_read_pw_string(typed.data(), int(typed.size()) - 1, prompt.constData(), 0) != 0)
        return std::nullopt;
    return QString::fromLocal8Bit(typed.data());
}

} // namespace lagwarden::cli
