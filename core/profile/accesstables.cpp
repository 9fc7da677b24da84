// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/accesstables.h"

#include "core/base/text.h"
#include "core/profile/bootstrap.h"

namespace lagwarden {

using namespace tomlvalues;

namespace {

Result<> readAccessEntry(Access &access, const QString &table, const QString &name,
                         const toml::node &node)
{
    const Result<QString> text =
        node.is_boolean() ? (*flagOf(node) ? u"true"_s : u"false"_s) : numberOrTextOf(node);
    if (!text)
        return text.failure();
    if (table == u"addresses") {
        const Result<std::map<QString, QString>> route = parseAddressMap(name + u'=' + *text);
        if (!route)
            return route.failure();
        access.addresses.insert(route->begin(), route->end());
        return {};
    }
    const AccessKey *key = findAccessKey(name.toLower());
    if (!key)
        return Failure{Tr::tr("A profile cannot set \"%1\".").arg(name)};
    if (table == u"client") {
        if (key->kind == AccessKey::Secret)
            return Failure{Tr::tr("A profile never holds a secret such as %1.").arg(key->name),
                           Tr::tr("Name its source under [secrets].")};
        return assign(access.settings[key->name], checkAccessValue(*key, *text));
    }
    const QString word = text->trimmed().toLower();
    const bool isWord = word == secretsource::keychain || word == secretsource::ask;
    if (key->kind != AccessKey::Secret)
        return Failure{Tr::tr("%1 is no secret, and belongs under [client].").arg(key->name)};
    if (!isWord && secretsource::variableIn(text->trimmed()).isEmpty())
        return Failure{Tr::tr("A secret's source is \"keychain\", \"ask\" or \"${VARIABLE}\", "
                              "never the secret itself.")};
    access.secrets[key->name] = isWord ? word : text->trimmed();
    return {};
}

void writeAccessTable(std::ostream &stream, const char *name, const ClientProperties &entries)
{
    if (!entries.empty())
        stream << "\n[" << name << "]\n";
    for (const auto &[key, value] : entries)
        writeSetting(stream, key.toStdString(), value.toStdString());
}

} // namespace

bool isAccessTable(const QString &name)
{
    return name == u"client" || name == u"secrets" || name == u"addresses";
}

Result<> readAccessTable(Access &access, const QString &name, const toml::node &node,
                         const QString &origin)
{
    if (!node.is_table())
        return located(origin, node.source(), {Tr::tr("Begin it with the line [%1].").arg(name)});
    // Without quotes, a name with dots in it reads as tables within tables.
    for (std::vector<std::pair<QString, const toml::table *>> tables{{{}, node.as_table()}};
         !tables.empty();) {
        const auto [prefix, table] = tables.back();
        tables.pop_back();
        for (const auto &[key, value] : *table) {
            const QString full = prefix + QString::fromStdString(std::string(key.str()));
            if (value.is_table())
                tables.emplace_back(full + u'.', value.as_table());
            else if (const Result<> read = readAccessEntry(access, name, full, value); !read)
                return located(origin, value.source(), read.failure());
        }
    }
    return {};
}

void writeAccessTables(std::ostream &stream, const Access &access)
{
    ClientProperties open;
    ClientProperties sources = access.secrets;
    for (const auto &[name, value] : access.settings) {
        if (findAccessKey(name)->kind == AccessKey::Secret)
            sources.try_emplace(name, secretsource::ask);
        else
            open[name] = value;
    }
    writeAccessTable(stream, "client", open);
    writeAccessTable(stream, "secrets", sources);
    writeAccessTable(stream, "addresses", access.addresses);
}

} // namespace lagwarden
