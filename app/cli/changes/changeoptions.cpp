// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeoptions.h"

#include "app/cli/observe.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {

Result<ChangeOptions> chosenChangeOptions(const QCommandLineParser &parser,
                                          const QStringList &repeatable,
                                          const std::optional<Target> &otherwise)
{
    if (const Result<> once = checkGivenOnce(parser, repeatable); !once)
        return once.failure();
    if (const Result<Millis> span = chosenSpan(parser); !span)
        return span.failure();
    const Result<Target> target = chosenTarget(parser, otherwise);
    if (!target)
        return target.failure();
    const Result<Terms> terms = chosenTerms(parser, parser.isSet(u"plan"_s));
    if (!terms)
        return terms.failure();
    return ChangeOptions{*target, *terms};
}

} // namespace lagwarden::cli
