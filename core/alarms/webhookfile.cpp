// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/webhookfile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/profile/tomlvalues.h"
#include "core/runbook/itemtables.h"
#include "core/runbook/teamfiles.h"

#include <QDir>

#include <sstream>

namespace lagwarden {
namespace {

using namespace tomlvalues;

constexpr int webhooksVersion = 1;

Result<> readWebhookSetting(Webhook &webhook, const QString &key, const toml::node &node)
{
    if (key == u"name")
        return assign(webhook.name, textOf(node));
    if (key == u"url")
        return assign(webhook.url, textOf(node));
    if (key == u"headers")
        return assign(webhook.headers, listOf(node));
    if (key == u"body")
        return assign(webhook.body, textOf(node));
    if (key == u"only_escalated")
        return assign(webhook.onlyEscalated, flagOf(node));
    if (key == u"drills")
        return assign(webhook.takesDrills, flagOf(node));
    const QString text = QString::fromStdString(node.value_or(std::string())).trimmed().toLower();
    if (key == u"from")
        return assign(webhook.from, parseAlarmLevel(text));
    if (key == u"kind") {
        const Result<Receiver> receiver = findReceiver(text);
        return assign(webhook.kind, receiver ? Result(text) : receiver.failure());
    }
    return Failure{Tr::tr("A webhook has no such setting."),
                   Tr::tr("Its settings are name, kind, url, headers, body, from, only_escalated "
                          "and drills.")};
}

Result<Webhooks> parseWebhooks(const QString &toml, const QString &origin)
{
    const Result<toml::table> file =
        parseToml(toml.toUtf8(), origin, webhooksVersion, Secrets::Held);
    if (!file)
        return file.failure();
    Webhooks webhooks;
    for (const auto &[name, tables] : *file) {
        if (keyName(name) == u"version")
            continue;
        if (keyName(name) != u"webhook" || !tables.is_array_of_tables())
            return located(origin, tables.source(),
                           {Tr::tr("Begin each webhook with the line [[webhook]].")});
        for (const toml::node &table : *tables.as_array()) {
            Webhook &webhook = webhooks.emplace_back();
            for (const auto &[key, node] : *table.as_table()) {
                if (const Result<> read = readWebhookSetting(webhook, keyName(key), node); !read)
                    return located(origin, node.source(), read.failure());
            }
            if (const Result<> sound = checkWebhooks(webhooks); !sound)
                return located(origin, table.source(), sound.failure());
        }
    }
    return webhooks;
}

} // namespace

QString webhooksPath()
{
    return settingsDirectory() + u"/webhooks.toml"_s;
}

Result<Webhooks> loadWebhooks()
{
    if (!QFile::exists(webhooksPath()))
        return Webhooks();
    const Result<QString> text = readTeamFile(webhooksPath());
    return text ? parseWebhooks(*text, QDir::toNativeSeparators(webhooksPath())) : text.failure();
}

Result<> saveWebhooks(const Webhooks &webhooks)
{
    std::ostringstream text;
    writeSetting(text, "version", webhooksVersion);
    for (const Webhook &webhook : webhooks) {
        text << "\n[[webhook]]\n";
        writeSetting(text, "name", webhook.name.toStdString());
        writeSetting(text, "kind", webhook.kind.toStdString());
        writeSetting(text, "url", webhook.url.toStdString());
        writeSetting(text, "headers", arrayOf(webhook.headers));
        if (!webhook.body.isEmpty())
            writeSetting(text, "body", webhook.body.toStdString());
        writeSetting(text, "from", codeOf(webhook.from).toStdString());
        writeSetting(text, "only_escalated", webhook.onlyEscalated);
        writeSetting(text, "drills", webhook.takesDrills);
    }
    return writeFile(webhooksPath(), QByteArray::fromStdString(text.str()), Secrets::Held);
}

} // namespace lagwarden
