// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/shellcommand.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9._:,/@+-][A-Za-z0-9._:,/@+=-]*\z)"_s);
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace

QString shellLine(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

QStringList apacheTool(const QString &tool, const Profile &cluster)
{
    const QStringList &servers = cluster.bootstrapServers;
    QStringList words{tool, u"--bootstrap-server"_s,
                      servers.isEmpty() ? u"HOST:PORT"_s : servers.join(u',')};
    if (cluster.access.usesTls() || !cluster.access.mechanism().isEmpty())
        words << u"--command-config"_s << u"client.properties"_s;
    return words;
}

} // namespace lagwarden
