// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/sample.h"

#include <QByteArray>

/// Encodes and decodes the blobs of the history file, as docs/contributing/formats.md describes
/// them. Damaged input decodes to nothing.
namespace lagwarden {

QByteArray encodeRows(const std::vector<RowKey> &rows);
std::optional<std::vector<RowKey>> decodeRows(const QByteArray &blob);

/// Encodes the total and the cells, then their ages. Backlogs are exact; rates keep two decimals.
QByteArray encodeCells(const Frame &frame);
/// Fills the total and as many cells as `frame` has rows.
bool decodeCells(const QByteArray &blob, Frame &frame);

QByteArray encodeGroupSample(const std::optional<GroupSample> &groupSample);
std::optional<GroupSample> decodeGroupSample(const QByteArray &blob);

} // namespace lagwarden
