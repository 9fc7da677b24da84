// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/schemafile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/schemas/protofiles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>
#include <set>

namespace lagwarden {
namespace {

/// Lists the strings that a JSON schema has under these keys, or in arrays under them.
void collectNames(const QJsonValue &json, const QStringList &keys, bool isWanted,
                  QStringList &names)
{
    if (json.isString() && isWanted)
        names << json.toString().section(u'#', 0, 0);
    for (const QJsonValue item : json.toArray())
        collectNames(item, keys, isWanted, names);
    const QJsonObject object = json.toObject();
    for (auto field = object.begin(); field != object.end(); ++field)
        collectNames(*field, keys, keys.contains(field.key()), names);
}

QStringList referencesIn(const QByteArray &text, RecordFormat format)
{
    if (format == RecordFormat::Protobuf)
        return protoImportsOf(text);
    const QJsonDocument json = QJsonDocument::fromJson(text);
    QStringList names;
    collectNames(json.isArray() ? QJsonValue(json.array()) : json.object(),
                 format == RecordFormat::Avro ? QStringList{u"type"_s, u"items"_s, u"values"_s}
                                              : QStringList{u"$ref"_s},
                 true, names);
    return names;
}

/// A .proto file's imports start at some folder above it, and an Avro type's file is named after
/// it.
QString fileFor(const QString &name, QDir folder, RecordFormat format)
{
    if (format == RecordFormat::Avro) {
        for (const QFileInfo &file : folder.entryInfoList({u"*.avsc"_s}, QDir::Files)) {
            const QString stem = file.completeBaseName().remove(u'_').remove(u'-').toLower();
            if (const QString wanted = name.toLower().remove(u'_');
                stem == wanted || stem == wanted.section(u'.', -1))
                return file.absoluteFilePath();
        }
        return {};
    }
    const QString beside = folder.filePath(name.section(u'/', -1));
    do {
        if (const QFileInfo file(folder, name); file.isFile() && QDir::isRelativePath(name))
            return file.absoluteFilePath();
    } while (format == RecordFormat::Protobuf && folder.cdUp());
    return QFileInfo(beside).isFile() ? beside : QString();
}

Result<> addFile(const QString &name, const QString &path, SchemaText &schema,
                 std::set<QString> &seen)
{
    if (!seen.insert(QFileInfo(path).canonicalFilePath()).second)
        return {};
    if (seen.size() > SchemaText::maxParts)
        return Failure{
            Tr::tr("The schema refers to more than %1 others.").arg(SchemaText::maxParts)};
    const Result<QString> text = readTextFile(path, SchemaText::maxBytes);
    if (!text)
        return text.failure();
    QStringList references = referencesIn(text->toUtf8(), schema.format);
    references.removeDuplicates();
    for (const QString &reference : std::as_const(references)) {
        const QString other = fileFor(reference, QFileInfo(path).dir(), schema.format);
        if (Result<> added = other.isEmpty() ? Result<>() : addFile(reference, other, schema, seen);
            !added)
            return added;
    }
    return schema.add(name, text->toUtf8());
}

Result<SchemaText> readSchemaText(const QFileInfo &file)
{
    static const std::map<QString, RecordFormat> formats{{u"avsc"_s, RecordFormat::Avro},
                                                         {u"avro"_s, RecordFormat::Avro},
                                                         {u"proto"_s, RecordFormat::Protobuf},
                                                         {u"json"_s, RecordFormat::JsonSchema}};
    const Result<QByteArray> bytes = readFile(file.filePath(), SchemaText::maxBytes);
    const auto format = formats.find(file.suffix().toLower());
    if (!bytes || format == formats.end())
        return bytes ? readDescriptorSet(*bytes) : bytes.failure();
    SchemaText schema{QJsonDocument::fromJson(*bytes)[u"type"] == u"record"_s ? RecordFormat::Avro
                                                                              : format->second};
    schema.isFile = true;
    std::set<QString> seen;
    const Result<> added = addFile(file.fileName(), file.filePath(), schema, seen);
    return added ? Result(schema) : added.failure();
}

} // namespace

Result<SchemaFile> loadSchemaFile(const QString &given)
{
    static const QRegularExpression named(uR"(#\.?([\w.]+)\z)"_s);
    const QFileInfo file(
        QDir(settingsDirectory()).absoluteFilePath(expandHome(QString(given).remove(named))));
    const QByteArray message = named.match(given).captured(1).toUtf8();
    const Result<SchemaText> text = readSchemaText(file);
    Result<SchemaPtr> schema = text ? parseSchema(*text) : text.failure();
    if (schema && !(*schema)->hasMessage({.message = message}))
        schema = Failure{Tr::tr("The schema has no such message.")};
    if (!schema)
        return Failure{Tr::tr("The schema file %1 cannot be used. %2")
                           .arg(file.fileName(), schema.failure().what),
                       schema.failure().next};
    return SchemaFile{*schema, message, file.fileName()};
}

} // namespace lagwarden
