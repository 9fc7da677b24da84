// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/framecodec.h"

#include "core/base/varint.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>

namespace lagwarden {
namespace {

constexpr double rateScale = 100;
constexpr int flagBits = 3;
constexpr double largestValue = 0x1p60;

/// Lists a GroupSample's fields in their stored order, each with its scale.
constexpr std::array<std::pair<std::optional<double> GroupSample::*, double>, 8> vitalFields{{
    {&GroupSample::members, 1},
    {&GroupSample::perMember, rateScale},
    {&GroupSample::commitInterval, 1},
    {&GroupSample::drain, 1},
    {&GroupSample::loss, 1},
    {&GroupSample::written, 1},
    {&GroupSample::lost, 1},
    {&GroupSample::jumped, 1},
}};

quint64 pack(double value, double scale)
{
    return std::isnan(value) ? 0 : quint64(std::llround(std::min(value * scale, largestValue))) + 1;
}

double unpack(quint64 packed, double scale)
{
    return packed == 0 ? double(Cell::unknown) : double(packed - 1) / scale;
}

void putCell(QByteArray &blob, const Cell &cell)
{
    putVarint(blob, pack(cell.backlog, 1) << flagBits | cell.flags);
    putVarint(blob, pack(cell.in, rateScale));
    putVarint(blob, pack(cell.out, rateScale));
}

bool takeCell(QByteArrayView &rest, Cell &cell)
{
    quint64 backlog = 0;
    quint64 in = 0;
    quint64 out = 0;
    if (!takeVarint(rest, backlog) || !takeVarint(rest, in) || !takeVarint(rest, out))
        return false;
    cell = {unpack(backlog >> flagBits, 1), float(unpack(in, rateScale)),
            float(unpack(out, rateScale)), quint8(backlog & ((1U << flagBits) - 1))};
    return true;
}

} // namespace

QByteArray encodeRows(const std::vector<RowKey> &rows)
{
    QJsonArray names;
    for (size_t i = 0; i < rows.size();) {
        const QString &name = rows[i].name;
        QJsonArray entry{name};
        for (; i < rows.size() && rows[i].name == name; ++i) {
            if (rows[i].partition)
                entry.append(*rows[i].partition);
        }
        names.append(entry);
    }
    return QJsonDocument(names).toJson(QJsonDocument::Compact);
}

std::optional<std::vector<RowKey>> decodeRows(const QByteArray &blob)
{
    const QJsonDocument document = QJsonDocument::fromJson(blob);
    if (!document.isArray())
        return std::nullopt;
    std::vector<RowKey> rows;
    for (const QJsonValueConstRef &value : document.array()) {
        const QJsonArray entry = value.toArray();
        const QString name = entry.at(0).toString();
        if (entry.size() == 1)
            rows.push_back({name});
        for (qsizetype i = 1; i < entry.size(); ++i)
            rows.push_back({name, entry.at(i).toInt()});
    }
    return rows;
}

QByteArray encodeCells(const Frame &frame)
{
    QByteArray blob;
    blob.reserve(12 * (std::ssize(frame.cells) + 1));
    putCell(blob, frame.total);
    for (const Cell &cell : frame.cells)
        putCell(blob, cell);
    putVarint(blob, pack(frame.total.age, 1));
    for (const Cell &cell : frame.cells)
        putVarint(blob, pack(cell.age, 1));
    return blob;
}

QByteArray encodeGroupSample(const std::optional<GroupSample> &groupSample)
{
    QByteArray blob = ""; // Not null, which would bind as NULL.
    if (!groupSample)
        return blob;
    putVarint(blob, (groupSample->isSaturated ? 1U : 0U) | (groupSample->isNotDraining ? 2U : 0U));
    for (const auto &[field, scale] : vitalFields)
        putVarint(blob, pack((*groupSample.*field).value_or(Cell::unknown), scale));
    return blob;
}

std::optional<GroupSample> decodeGroupSample(const QByteArray &blob)
{
    QByteArrayView rest(blob);
    quint64 packed = 0;
    if (!takeVarint(rest, packed))
        return std::nullopt;
    GroupSample groupSample{.isSaturated = (packed & 1) != 0, .isNotDraining = (packed & 2) != 0};
    for (const auto &[field, scale] : vitalFields) {
        if (!takeVarint(rest, packed))
            return std::nullopt;
        if (packed != 0)
            groupSample.*field = unpack(packed, scale);
    }
    return groupSample;
}

bool decodeCells(const QByteArray &blob, Frame &frame)
{
    QByteArrayView rest(blob);
    frame.cells.resize(frame.rows.size());
    if (!takeCell(rest, frame.total))
        return false;
    for (Cell &cell : frame.cells) {
        if (!takeCell(rest, cell))
            return false;
    }
    const auto takeAge = [&rest](Cell &cell) {
        quint64 age = 0;
        const bool taken = takeVarint(rest, age);
        cell.age = float(unpack(age, 1));
        return taken;
    };
    return rest.isEmpty()
           || (takeAge(frame.total) && std::ranges::all_of(frame.cells, takeAge) && rest.isEmpty());
}

} // namespace lagwarden
