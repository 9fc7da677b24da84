// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientsyntax.h"
#include "core/access/keystore.h"
#include "core/kafka/brokermessages.h"
#include "core/kafka/commitlog.h"
#include "core/kafka/commitmessages.h"
#include "core/kafka/grouplogscan.h"
#include "core/kafka/groupmessages.h"
#include "core/kafka/grouprecord.h"
#include "core/kafka/topicmessages.h"
#include "core/kafka/transactionmessages.h"
#include "core/profile/clientimport.h"
#include "core/schemas/framing.h"
#include "core/schemas/jsontext.h"
#include "core/tunnel/tunnel.h"

using namespace lagwarden;

// The fuzzer is linked without the tunnels, and no file may make it run ssh.
Result<QString> tunnel::forward(const QString &, const QString &)
{
    qFatal("A parser opened a tunnel.");
}

std::optional<Failure> tunnel::problem(const QString &, const QStringList &)
{
    qFatal("A parser asked about a tunnel.");
}

namespace {

/// Whatever the file, only allowed settings with allowed values come out.
void importAs(const QString &text, const QString &fileName)
{
    const Result<ImportedClient> file = importClient(text, fileName);
    for (const auto &[name, value] : file ? file->access.settings : ClientProperties()) {
        const AccessKey *key = findAccessKey(name);
        if (!key || !checkAccessValue(*key, value))
            qFatal("%s got through.", qPrintable(name));
    }
}

/// Every decoder in every version. None may give more than the bytes can have held.
void decodeReplies(const QByteArray &bytes)
{
    using namespace kafka;
    const auto check = [&bytes](const auto &decoded) {
        if (std::ssize(decoded) > bytes.size())
            qFatal("More was decoded than there are bytes.");
    };
    for (int version = 0; version <= 12; ++version) {
        const RawReply reply{RawReply::Answered, version, bytes};
        check(decodeListing(reply).groups);
        for (const GroupProtocol kind : {GroupProtocol::Classic, GroupProtocol::Consumer,
                                         GroupProtocol::Streams, GroupProtocol::Share})
            check(decodeDescriptions(kind, {"g"}, reply).groups.at(0).members);
        check(decodeCommits({"g"}, reply).groups.at(0).commits);
        check(decodeShareOffsets({"g"}, reply).groups.at(0).commits);
        check(decodeShareWrites(reply).partitions);
        check(decodeTopics(reply).topics);
        check(decodeOffsets(reply).offsets);
        check(decodeConfigs(reply).topics);
        check(decodeLogDirs(reply).value);
        check(decodeQuotas(reply).value.producers);
        check(decodeQuotaWrites(reply).message);
        check(decodeProducers(reply).value);
        check(decodeTransactionList(reply).value);
        check(decodeTransactionStates(reply).value);
        check(decodeAclNames(reply).value);
        check(decodeMarker(reply).message);
    }
}

/// The first byte is the length of the key, and the rest are the key and the value.
void decodeOffsetsRecord(const QByteArray &bytes)
{
    using namespace kafka;
    const qsizetype keyLength = bytes.isEmpty() ? 0 : quint8(bytes[0]);
    const QByteArray value = bytes.mid(1 + keyLength);
    const Record record{.timestamp = 1ms,
                        .key = Record::Bytes::of(bytes.mid(1, keyLength)),
                        .value = value.isEmpty() ? Record::Bytes() : Record::Bytes::of(value)};
    const GroupRecord decoded = decodeGroupRecord(record);
    if (const auto *change = std::get_if<MemberChange>(&decoded)) {
        qsizetype parts = 0;
        for (const Member &member : change->members)
            parts += 1 + std::ssize(member.assignment);
        if (parts > bytes.size())
            qFatal("More members and partitions than bytes.");
    }
    CommitScan({"g"}).take(record);
    GroupLogScan scan({"g"}, 0, 1);
    scan.takeEarlier({record, record});
    scan.finish();
}

/// A schema's text, a zero byte, and a record with or without a frame. Whatever decodes must be
/// JSON.
void decodeWithSchema(RecordFormat format, const QByteArray &bytes)
{
    const qsizetype split = bytes.indexOf('\0');
    const Result<SchemaPtr> schema = parseSchema({format, {{"fuzzed", bytes.left(split)}}});
    const Record record{.value = Record::Bytes::of(bytes.mid(split + 1))};
    const Result<Payload> payload = payloadOf(schemaFrameOf(record, RecordPart::Value), format);
    std::string json;
    if (!schema || !payload)
        return;
    std::ignore = (*schema)->encode(record.value.kept, *payload);
    if (!(*schema)->decode(*payload, JsonUse::Editing, json))
        return;
    if (std::string compact; !jsontext::putCompact(compact, json))
        qFatal("What was decoded is not JSON.");
    std::ignore = (*schema)->encode(QByteArray::fromStdString(json), *payload);
}

} // namespace

/// LAGWARDEN_FUZZ names the target: properties, jaas, kcat, jks, replies, offsets, avro, protobuf
/// or json.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QByteArray target = qgetenv("LAGWARDEN_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes);
    if (target == "properties") {
        std::ignore = parseJavaProperties(text);
        importAs(text, "client.properties");
    } else if (target == "jaas") {
        std::ignore = parseJaas(text);
    } else if (target == "kcat") {
        std::ignore = parseKcatConfig(text);
        importAs(text, "kcat.conf");
    } else if (target == "jks") {
        // With no store password the checksum is skipped, so changed files reach the key.
        std::ignore = parseKeyStore("\xfe\xed\xfe\xed" + bytes.mid(4), {}, "key-pass-72");
    } else if (target == "replies") {
        decodeReplies(bytes);
    } else if (target == "offsets") {
        decodeOffsetsRecord(bytes);
    } else if (target == "avro" || target == "protobuf" || target == "json") {
        decodeWithSchema(target == "avro"   ? RecordFormat::Avro
                         : target == "json" ? RecordFormat::JsonSchema
                                            : RecordFormat::Protobuf,
                         bytes);
    } else {
        qFatal("There is no such target.");
    }
    return 0;
}
