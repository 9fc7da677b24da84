// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/suspect.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

QString codeOf(Suspect::Reason reason)
{
    constexpr std::array codes{"undecodable",  "unknown-schema", "other-format",
                               "other-schema", "tombstone",      "large"};
    return QLatin1StringView(codes.at(reason));
}

QString reasonText(const Suspect &suspect)
{
    const QString part = suspect.isInKey ? Tr::tr("its key") : Tr::tr("its value");
    switch (suspect.reason) {
    case Suspect::Undecodable:
        return Tr::tr("%1 cannot be decoded").arg(part);
    case Suspect::UnknownSchema:
        return Tr::tr("%1 has an unknown schema, %2").arg(part, suspect.schema);
    case Suspect::OtherFormat:
        return Tr::tr("%1 is in another format than its neighbours").arg(part);
    case Suspect::OtherSchema:
        return Tr::tr("%1 has another schema, %2, than its neighbours").arg(part, suspect.schema);
    case Suspect::Tombstone:
        return Tr::tr("it is a tombstone, with no value");
    case Suspect::Large:
        break;
    }
    return Tr::tr("it is far larger than its neighbours, at %1 against %2")
        .arg(formatBytes(double(suspect.size)), formatBytes(double(suspect.usualSize)));
}

QString suspectText(const SuspectReport &report)
{
    QStringList parts;
    if (report.scanned == 0 && report.fault != Fault::None) {
        parts << (report.fault == Fault::Denied
                      ? Tr::tr("Its records may not be read, so no bad one was looked for.")
                      : Tr::tr("Its records could not be read, so no bad one was looked for."));
    } else if (report.suspects.empty()) {
        parts << Tr::tr("No suspect: none of the next %Ln records stands out.", nullptr,
                        int(std::min(report.scanned, SuspectReport::reach)));
    } else {
        const Suspect &first = report.suspects.front();
        parts << Tr::tr("The suspect is at offset %1: %2.")
                     .arg(formatExact(first.offset), reasonText(first));
        const QString alike = (report.isWhole ? QString() : u"≥ "_s) + formatExact(first.alike);
        parts
            << (first.alike > 0
                    ? Tr::tr(
                          "More records like it are waiting (%1), so one skip will not be enough.")
                          .arg(alike)
                : report.isWhole ? Tr::tr("No other record like it is waiting.")
                                 : Tr::tr("It is the only one like it in the next %Ln records.",
                                          nullptr, int(report.scanned)));
    }
    if (!report.schemaProblem.isEmpty())
        parts << Tr::tr("Not all could be decoded.") << report.schemaProblem;
    return parts.join(u' ');
}

} // namespace lagwarden
