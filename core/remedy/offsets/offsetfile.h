// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QStringList>

/// Reads and writes the CSV of kafka-consumer-groups' --export and --from-file.
namespace lagwarden {

/// Writes `topic,partition,offset` lines, with no header.
QByteArray spellOffsets(const Offsets &offsets);

struct OffsetFile
{
    Offsets offsets;
    QStringList ignored; ///< Lines that hold no offset: titles, comments, Apache's warnings.
    QStringList otherGroups;
};

/// Reads Apache's three and four columns, also after a spreadsheet has changed the separator, the
/// quotes or the numbers, or added a header. Rows of other groups are left out.
Result<OffsetFile> parseOffsetFile(const QByteArray &content, const QString &group,
                                   const QString &origin);
Result<OffsetFile> loadOffsetFile(const QString &path, const QString &group);

/// Reads an exact whole number, signed, with or without grouped digits. `1.2M` and `4.8E+07` have
/// lost digits, and are refused.
Result<qint64> parseOffset(const QString &text);

} // namespace lagwarden
