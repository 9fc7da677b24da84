// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/schemacheck.h"

#include "core/base/text.h"
#include "core/schemas/registry.h"
#include "core/schemas/schemafile.h"

namespace lagwarden {

void checkSchemas(const Profile &profile, const CheckReport &report, const std::stop_token &stop)
{
    const QString step = u"schemas"_s;
    if (Registry registry(profile.access); registry.isNamed()) {
        for (const Failure &caution : cautionsOnRegistry(profile.access))
            report({caution, step, CheckStep::Warned, u"unsafe"_s});
        if (const Result<> answer = registry.test(stop))
            report({{Tr::tr("The schema registry answers, and lets schemas be read.")}, step});
        else
            report({answer.failure(), step, CheckStep::Warned, u"registry"_s});
    }
    for (const auto &[topic, path] : profile.schemaFiles) {
        if (const Result<SchemaFile> file = loadSchemaFile(path))
            report({{Tr::tr("The schema file %1 can be read.").arg(file->name)}, step});
        else
            report({file.failure(), step, CheckStep::Warned, u"schema-file"_s});
    }
}

} // namespace lagwarden
