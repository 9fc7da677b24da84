// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientsyntax.h"
#include "core/access/keystore.h"
#include "core/profile/clientimport.h"

using namespace lagwarden;

namespace {

/// Whatever the file, only allowed settings with allowed values come out.
void importAs(const QString &text, const QString &fileName)
{
    const Result<ImportedClient> file = importClient(text, fileName);
    for (const auto &[name, value] : file ? file->access.settings : ClientProperties()) {
        const AccessKey *key = findAccessKey(name);
        if (!key || !checkAccessValue(*key, value))
            qFatal("%s got through.", qPrintable(name));
    }
}

} // namespace

/// LAGWARDEN_FUZZ names the target: properties, jaas, kcat or jks.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QByteArray target = qgetenv("LAGWARDEN_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes);
    if (target == "properties") {
        std::ignore = parseJavaProperties(text);
        importAs(text, "client.properties");
    } else if (target == "jaas") {
        std::ignore = parseJaas(text);
    } else if (target == "kcat") {
        std::ignore = parseKcatConfig(text);
        importAs(text, "kcat.conf");
    } else if (target == "jks") {
        // With no store password the checksum is skipped, so changed files reach the key.
        std::ignore = parseKeyStore("\xfe\xed\xfe\xed" + bytes.mid(4), {}, "key-pass-72");
    } else {
        qFatal("There is no such target.");
    }
    return 0;
}
