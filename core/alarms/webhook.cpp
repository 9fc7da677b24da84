// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/webhook.h"

#include "core/base/format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden {
namespace {

/// Works in one pass, so that what is put in is never read as a placeholder.
Result<QString> substitute(const QString &text, const QRegularExpression &placeholder,
                           const std::function<Result<QString>(const QString &)> &valueOf)
{
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const Result<QString> value = valueOf(match.captured(1));
        if (!value)
            return value.failure();
        filled += QStringView(text).mid(done, match.capturedStart() - done);
        filled += *value;
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

Result<QString> withVariables(const QString &text)
{
    static const QRegularExpression variable(uR"(\$\{(\w+)\})"_s);
    return substitute(text, variable, [](const QString &name) -> Result<QString> {
        const QString value = qEnvironmentVariable(name.toLocal8Bit().constData()).trimmed();
        if (value.isEmpty())
            return Failure{Tr::tr("The environment variable %1 is not set.").arg(name)};
        return value;
    });
}

Result<QUrl> webAddress(const QString &text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != u"https" && url.scheme() != u"http"))
        return Failure{Tr::tr("Its address is not a web address."),
                       Tr::tr("It begins with https:// or http://.")};
    return url;
}

Result<std::pair<QByteArray, QByteArray>> headerIn(const QString &line)
{
    static const QRegularExpression header(uR"(\A *([\w-]+) *: *([\x20-\x7e]+)\z)"_s);
    const QRegularExpressionMatch match = header.match(line);
    if (!match.hasMatch())
        return Failure{Tr::tr("A header is one line of ASCII, of the form Name: value.")};
    return std::pair(match.captured(1).toLatin1(), match.captured(2).trimmed().toLatin1());
}

Result<QByteArray> jsonBody(const Webhook &, const AlarmMessage &message)
{
    return QJsonDocument(message.fields).toJson(QJsonDocument::Compact);
}

Result<QByteArray> slackBody(const Webhook &, const AlarmMessage &message)
{
    // Slack takes these three for control characters, as in <!channel>.
    const QString text = message.text(u"text")
                             .replace(u'&', u"&amp;"_s)
                             .replace(u'<', u"&lt;"_s)
                             .replace(u'>', u"&gt;"_s);
    return QJsonDocument(QJsonObject{{u"text"_s, text}, {u"mrkdwn"_s, false}})
        .toJson(QJsonDocument::Compact);
}

Result<QByteArray> templateBody(const Webhook &webhook, const AlarmMessage &message)
{
    static const QRegularExpression field(uR"(\{\{\s*(\w+)\s*\}\})"_s);
    const Result<QString> filled =
        substitute(webhook.body, field, [&](const QString &name) -> Result<QString> {
            const QJsonValue value = message.fields[name.toLower()];
            if (value.isUndefined() || value.isArray())
                return Failure{
                    Tr::tr("There is no field \"%1\".").arg(name),
                    Tr::tr("The fields are %1.").arg(testMessage({}).fields.keys().join(u", "_s))};
            const QString json =
                QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
            const int wrapping = value.isString() ? 2 : 1;
            return json.mid(wrapping).chopped(wrapping);
        });
    if (!filled)
        return filled.failure();
    QJsonParseError error;
    if (QJsonDocument::fromJson(filled->toUtf8(), &error).isNull())
        return Failure{Tr::tr("Its body is not JSON: %1.").arg(error.errorString()),
                       Tr::tr("Put text fields inside quotes, as in {\"text\": \"{{text}}\"}.")};
    return filled->toUtf8();
}

Result<> checkWebhook(const Webhook &webhook)
{
    if (const Result<QUrl> url = webAddress(webhook.url); !url && !webhook.url.contains(u"${"))
        return url.failure();
    for (const QString &line : webhook.headers) {
        if (const auto header = headerIn(line); !header)
            return header.failure();
    }
    // A text field outside quotes must not pass because it happens to be empty.
    AlarmMessage sample = testMessage({});
    for (QJsonValueRef value : sample.fields) {
        if (value.isString())
            value = u"text"_s;
    }
    if (const Result<QByteArray> body = webhook.bodyFor(sample); !body)
        return body.failure();
    return {};
}

} // namespace

std::vector<Receiver> allReceivers()
{
    return {{u"json"_s, Tr::tr("Generic JSON"), jsonBody},
            {u"slack"_s, Tr::tr("Slack"), slackBody},
            {u"template"_s, Tr::tr("My own JSON body"), templateBody, true}};
}

Result<Receiver> findReceiver(const QString &code)
{
    QStringList codes;
    for (const Receiver &receiver : allReceivers()) {
        if (receiver.code == code)
            return receiver;
        codes << receiver.code;
    }
    return Failure{Tr::tr("The kind is one of %1.").arg(codes.join(u", "_s))};
}

bool Webhook::wants(const AlarmMessage &message) const
{
    return message.reach >= from && (message.isEscalated || !onlyEscalated)
           && (takesDrills || !message.isDrill);
}

Result<QNetworkRequest> Webhook::request() const
{
    const Result<QString> address = withVariables(url);
    const Result<QUrl> parsed = address ? webAddress(*address) : address.failure();
    if (!parsed)
        return parsed.failure();
    QNetworkRequest request(*parsed);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    for (const QString &line : headers) {
        const Result<QString> filled = withVariables(line);
        const auto header = filled ? headerIn(*filled) : filled.failure();
        if (!header)
            return header.failure();
        request.setRawHeader(header->first, header->second);
    }
    return request;
}

Result<QByteArray> Webhook::bodyFor(const AlarmMessage &message) const
{
    const Result<Receiver> receiver = findReceiver(kind);
    return receiver ? receiver->bodyFor(*this, message) : receiver.failure();
}

Result<> checkWebhooks(const Webhooks &webhooks)
{
    constexpr size_t max = 20;
    if (webhooks.size() > max)
        return Failure{Tr::tr("There may be at most %1 webhooks.").arg(max)};
    for (const Webhook &webhook : webhooks) {
        if (webhook.name.trimmed().isEmpty()
            || std::ranges::count(webhooks, webhook.name, &Webhook::name) > 1)
            return Failure{Tr::tr("Each webhook needs a name of its own.")};
        if (const Result<> sound = checkWebhook(webhook); !sound)
            return Failure{
                Tr::tr("Webhook \"%1\": %2").arg(printable(webhook.name), sound.failure().what),
                sound.failure().next};
    }
    return {};
}

} // namespace lagwarden
