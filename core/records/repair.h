// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/shownrecord.h"

namespace lagwarden {

/// Prepares and checks a corrected version of a record. Its calls may wait for the registry.
class RecordRepair
{
public:
    /// Which schema a repaired key or value is written with.
    enum Model { Neighbours, Own };

    /// Reads the records around `record`, or else the partition's latest, to learn what is usual.
    static RecordRepair prepare(const TopicPartition &origin, const Record &record,
                                ClusterInspector &inspector, Decoder &decoder,
                                const std::stop_token &stop);

    /// The text to begin editing from: as much as can be read of the record.
    const QByteArray &draft(RecordPart part) const { return side(part).draft; }
    /// A sound neighbour in the same form, to compare with. Empty if none was found.
    const QByteArray &example(RecordPart part) const { return side(part).example; }
    /// Describes each model that can be chosen for the value. The first is the one to suggest.
    std::vector<std::pair<Model, QString>> models() const;

    /// Gives the record with the parts that are given written anew, and all else as it was.
    Result<Record> apply(const std::optional<QByteArray> &key,
                         const std::optional<QByteArray> &value, Model model,
                         Decoder &decoder) const;

private:
    struct Side
    {
        Decoded own;
        std::optional<Record> neighbour;
        Decoded usual; ///< This is what the neighbour decodes to.
        QByteArray draft;
        QByteArray example;
    };

    const Side &side(RecordPart part) const { return m_sides.at(size_t(part)); }
    Result<> rewrite(Record &record, RecordPart part, const QByteArray &text, Model model,
                     Decoder &decoder) const;

    QString m_topic;
    Record m_record;
    bool m_knowsTopic = false;
    std::array<Side, 2> m_sides;
};

} // namespace lagwarden
