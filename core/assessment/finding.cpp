// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/finding.h"

#include "core/base/text.h"

namespace lagwarden {

int rankOf(FindingCode code)
{
    static constexpr auto ranks = [] {
        std::array<int, findingTable.size()> byCode{};
        for (int rank = 0; const FindingKind &kind : findingTable)
            byCode.at(size_t(kind.code)) = rank++;
        return byCode;
    }();
    return ranks.at(size_t(code));
}

const FindingKind &kindOf(FindingCode code)
{
    return findingTable.at(rankOf(code));
}

QString codeOf(FindingCode code)
{
    return QString::fromLatin1(kindOf(code).id);
}

std::optional<FindingCode> findingCodeOf(const QString &code)
{
    const auto found = std::ranges::find_if(findingTable, [&code](const FindingKind &kind) {
        return code == QLatin1StringView(kind.id);
    });
    return found == findingTable.end() ? std::nullopt : std::optional(found->code);
}

QString wordFor(FindingCode code)
{
    return Tr::tr(kindOf(code).word);
}

QString partitionTagFor(FindingCode code)
{
    return Tr::tr(kindOf(code).partitionTag);
}

QString nextStepFor(FindingCode code)
{
    return Tr::tr(kindOf(code).nextStep);
}

QStringList remediesOf(FindingCode code)
{
    return QString::fromLatin1(kindOf(code).remedies).split(u' ', Qt::SkipEmptyParts);
}

Severity severityOf(AlarmLevel level)
{
    return level >= AlarmLevel::Critical ? Severity::Critical
           : level == AlarmLevel::None   ? Severity::Normal
                                         : Severity::Warning;
}

Severity severityOf(FindingCode code)
{
    return kindOf(code).severity;
}

} // namespace lagwarden
