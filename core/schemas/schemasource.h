// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/registry.h"
#include "core/schemas/schemafile.h"
#include "core/schemas/schemasettings.h"

namespace lagwarden {

/// Finds and remembers schemas, and asks the registry as seldom as it can. For use on one thread.
class SchemaSource
{
public:
    struct Lookup
    {
        SchemaPtr schema;
        bool isUnknown = false; ///< The registry has answered that it has no such schema.
        QString problem;        ///< Why there is no schema.
    };

    explicit SchemaSource(SchemaSettings settings);

    bool hasRegistry() const { return m_registry.isNamed(); }
    /// The reference holds until the next call. An id that may be none is asked about only until a
    /// few of those have been unknown.
    const Lookup &find(const SchemaId &id, bool mayBeNone, const std::stop_token &stop);
    /// Null where no file is named for this.
    const Result<SchemaFile> *fileFor(const QString &topic, RecordPart part);
    /// Forgets what could not be had, so that it is asked for again, and reads the files anew.
    void retry();

    /// Bytes that only look like frames have a different id in each record.
    static constexpr int maxMisses = 50;
    static constexpr size_t maxRemembered = 1000;

private:
    Lookup ask(const SchemaId &id, const std::stop_token &stop);

    SchemaFiles m_paths;
    Registry m_registry;
    std::map<SchemaId, Lookup> m_known;
    std::optional<Lookup> m_outage; ///< It is the answer for every id that is not known.
    int m_misses = 0;
    int m_wrongGuesses = 0;
    std::map<QString, Result<SchemaFile>> m_files;
};

} // namespace lagwarden
