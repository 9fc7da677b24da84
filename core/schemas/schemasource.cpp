// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/schemasource.h"

#include "core/base/text.h"

namespace lagwarden {

SchemaSource::SchemaSource(SchemaSettings settings)
    : m_paths(std::move(settings.files))
    , m_registry(std::move(settings.access))
{}

SchemaSource::Lookup SchemaSource::ask(const SchemaId &id, const std::stop_token &stop)
{
    const Result<std::optional<SchemaText>> text = m_registry.fetch(id, stop);
    if (!text)
        return {.problem = text.failure().text()};
    if (!*text)
        return {.isUnknown = true,
                .problem = Tr::tr("The schema registry has no schema %1.").arg(id.text())};
    const Result<SchemaPtr> schema = parseSchema(**text);
    if (!schema)
        return {.problem =
                    Tr::tr("Schema %1 cannot be read. %2").arg(id.text(), schema.failure().text())};
    return {*schema};
}

const SchemaSource::Lookup &SchemaSource::find(const SchemaId &id, bool mayBeNone,
                                               const std::stop_token &stop)
{
    static const Lookup noRegistry{.problem = Tr::tr("No schema registry or schema file is set.")};
    static const Lookup otherRegistry{.problem =
                                          Tr::tr("This kind of schema id needs a schema file.")};
    if (id.kind == SchemaId::Glue || id.kind == SchemaId::Fingerprint)
        return otherRegistry;
    if (!m_registry.isNamed())
        return noRegistry;
    if (const auto known = m_known.find(id); known != m_known.end())
        return known->second;
    if (m_outage)
        return *m_outage;
    static const Lookup noId{.isUnknown = true};
    if (mayBeNone && m_wrongGuesses >= 5)
        return noId;
    if (m_known.size() >= maxRemembered)
        m_known.clear();
    const Lookup &found = m_known[id] = ask(id, stop);
    if (!found.schema && m_registry.isOut())
        m_outage = found;
    else if (!found.schema && mayBeNone)
        ++m_wrongGuesses;
    else if (!found.schema && ++m_misses >= maxMisses)
        m_outage = {.problem =
                        Tr::tr("%1 schema ids were not found, so the registry is asked no more.")
                            .arg(maxMisses)};
    return found;
}

const Result<SchemaFile> *SchemaSource::fileFor(const QString &topic, RecordPart part)
{
    if (m_paths.empty())
        return nullptr;
    const auto path = m_paths.find(part == RecordPart::Key ? topic + u":key"_s : topic);
    if (path == m_paths.end())
        return nullptr;
    const auto loaded = m_files.find(path->second);
    return &(loaded == m_files.end()
                 ? m_files.emplace(path->second, loadSchemaFile(path->second)).first
                 : loaded)
                ->second;
}

void SchemaSource::retry()
{
    std::erase_if(m_known, [](const auto &entry) { return !entry.second.schema; });
    m_outage.reset();
    m_misses = m_wrongGuesses = 0;
    m_files.clear();
}

} // namespace lagwarden
