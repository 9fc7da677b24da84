// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/deadletters.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

/// Takes the first of the names that the record has. Of several headers with that name it takes
/// the last, since each further failure appends its own.
QString lastHeader(const Record &record, std::initializer_list<QByteArrayView> names)
{
    constexpr qsizetype longest = 2000;
    for (const QByteArrayView name : names) {
        const auto found =
            std::find_if(record.headers.rbegin(), record.headers.rend(),
                         [name](const auto &header) { return header.first == name; });
        if (found != record.headers.rend() && !found->second.kept.isEmpty())
            return QString::fromUtf8(found->second.kept.left(longest));
    }
    return {};
}

DeadLetterCause causeIn(const Record &record)
{
    static const QRegularExpression varying(
        uR"(\b[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\b|\b(?=[a-f]*\d)[\da-f]{6,}\b|\d+)"_s);
    // Spring wraps the listener's exception in one of its own, which is always the same.
    DeadLetterCause cause{
        lastHeader(record, {"kafka_dlt-exception-cause-fqcn", "kafka_dlt-exception-fqcn",
                            "kafka_dlt-key-exception-fqcn", "kafka_exception-cause-fqcn",
                            "kafka_exception-fqcn", "kafka_key-exception-fqcn",
                            "__connect.errors.exception.class.name", "__streams.errors.exception"}),
        lastHeader(record, {"kafka_dlt-exception-message", "kafka_dlt-key-exception-message",
                            "kafka_exception-message", "kafka_key-exception-message",
                            "__connect.errors.exception.message", "__streams.errors.message",
                            "lagwarden.reason"}),
        lastHeader(record, {"kafka_dlt-original-topic", "kafka_original-topic",
                            "__connect.errors.topic", "__streams.errors.topic", "lagwarden.topic"}),
        lastHeader(record, {"kafka_dlt-original-consumer-group", "__connect.errors.connector.name",
                            "lagwarden.group"})};
    if (const QString stage = lastHeader(record, {"__connect.errors.stage"}); !stage.isEmpty())
        cause.reader += u", "_s + stage;
    static const QRegularExpression wrapper(
        uR"(\AListener (failed|method '.*' threw exception); )"_s);
    cause.message = cause.message.section(u'\n', 0, 0).remove(wrapper).replace(varying, u"#"_s);
    for (QString *text : {&cause.exception, &cause.message, &cause.origin, &cause.reader})
        *text = shortened(*text, 300);
    return cause;
}

} // namespace

QString DeadLetterCause::text() const
{
    QStringList parts{exception.section(u'.', -1), message};
    parts.removeAll(QString());
    return parts.isEmpty() ? Tr::tr("(no error headers)") : parts.join(u": "_s);
}

void DeadLetterTally::add(const Record &record, const std::function<ShownRecord()> &show)
{
    DeadLetterCause cause = causeIn(record);
    const auto key = [&cause] {
        return QStringList{cause.exception, cause.message, cause.origin, cause.reader};
    };
    if (m_causes.size() >= maxCauses && !m_causes.contains(key()))
        cause.message = Tr::tr("(other messages)");
    if (m_causes.size() >= 2 * maxCauses && !m_causes.contains(key()))
        cause = {Tr::tr("(other causes)")};
    DeadLetterCause &counted = m_causes.try_emplace(key(), cause).first->second;
    if (counted.count++ == 0)
        counted.example = show();
    if (record.timestamp) {
        counted.first = std::min(counted.first.value_or(Millis::max()), *record.timestamp);
        counted.last = std::max(counted.last, record.timestamp);
    }
}

std::vector<DeadLetterCause> DeadLetterTally::causes() const
{
    std::vector<DeadLetterCause> causes;
    causes.reserve(m_causes.size());
    for (const auto &[key, cause] : m_causes)
        causes.push_back(cause);
    std::ranges::stable_sort(causes, std::greater(), &DeadLetterCause::count);
    return causes;
}

std::set<QString> findDeadLetterTopics(const QStringList &topics, ClusterInspector &inspector,
                                       const std::stop_token &stop)
{
    constexpr qsizetype maxTopics = 20;
    std::set<QString> names;
    for (const QString &topic : topics.mid(0, maxTopics)) {
        for (const QString &form :
             {u"%1-dlt"_s, u"%1.DLT"_s, u"%1-dlq"_s, u"%1.dlq"_s, u"%1.DLQ"_s, u"dlq-%1"_s})
            names.insert(form.arg(topic));
    }
    const Snapshot found = inspector.examine({}, names, stop);
    std::erase_if(names, [&found](const QString &name) {
        return !found.topics.contains(name) || found.topics.at(name).fault != Fault::None;
    });
    return names;
}

} // namespace lagwarden
