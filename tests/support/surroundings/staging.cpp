// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/surroundings/staging.h"

#include "core/kafka/wire.h"
#include "tests/support/kafkahandle.h"

#include <QJsonArray>
#include <QTcpSocket>

#include <thread>

namespace lagwarden::testing {
namespace {

using kafka::Encoding;
using kafka::WireWriter;

quint32 crc32c(const QByteArray &bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0x82f63b78);
    }
    return ~crc;
}

QByteArray withLength(const QByteArray &bytes)
{
    return WireWriter(Encoding::Fixed).number(qint32(bytes.size())).bytes() + bytes;
}

} // namespace

void writeStrayRecord(const QString &address, const TopicPartition &partition, qint64 producerId,
                      int epoch)
{
    constexpr qint16 transactional = 0x10;
    const qint64 now = Instant::now().utc.count();
    WireWriter checked(Encoding::Fixed);
    checked.number(transactional).number<qint32>(0).number(now).number(now);
    checked.number(producerId).number(qint16(epoch)).number<qint32>(0).number<qint32>(1);
    const QByteArray records =
        checked.bytes() + QByteArray::fromHex("16000000010a") + "stray" + '\0';
    WireWriter head(Encoding::Fixed);
    head.number<qint32>(-1).number<qint8>(2).number(crc32c(records));
    const QByteArray batch = QByteArray(8, '\0') + withLength(head.bytes() + records);

    WireWriter produce(Encoding::Fixed);
    produce.number<qint16>(0).number<qint16>(7).number<qint32>(1).string("stray");
    produce.string("stray").number<qint16>(-1).number<qint32>(30'000);
    produce.array(1).string(partition.topic).array(1).number<qint32>(partition.partition);
    QTcpSocket socket;
    socket.connectToHost(address.section(':', 0, 0), address.section(':', 1).toUShort());
    socket.write(withLength(produce.bytes() + withLength(batch)));
    const qsizetype errorAt = 22 + partition.topic.size();
    while (socket.bytesAvailable() < errorAt + 2 && socket.waitForReadyRead()) {
    }
    if (const QByteArray error = socket.readAll().mid(errorAt, 2).toHex(); error != "0000")
        qFatal("The stray record was refused: %s", error.constData());
}

void setAcls(const QString &bootstrap, const QString &user, const QStringList &acls)
{
    using Binding = Owned<rd_kafka_AclBinding_t, rd_kafka_AclBinding_destroy>;
    const std::map<QString, rd_kafka_ResourceType_t> types{
        {"topic", RD_KAFKA_RESOURCE_TOPIC},
        {"group", RD_KAFKA_RESOURCE_GROUP},
        {"cluster", RD_KAFKA_RESOURCE_BROKER},
        {"txn", RD_KAFKA_RESOURCE_TRANSACTIONAL_ID}};
    const std::map<QString, rd_kafka_AclOperation_t> operations{
        {"Read", RD_KAFKA_ACL_OPERATION_READ},
        {"Write", RD_KAFKA_ACL_OPERATION_WRITE},
        {"Alter", RD_KAFKA_ACL_OPERATION_ALTER},
        {"Describe", RD_KAFKA_ACL_OPERATION_DESCRIBE},
        {"DescribeConfigs", RD_KAFKA_ACL_OPERATION_DESCRIBE_CONFIGS},
        {"AlterConfigs", RD_KAFKA_ACL_OPERATION_ALTER_CONFIGS}};
    const KafkaHandle handle = openKafka(RD_KAFKA_PRODUCER, bootstrap);
    const kafka::Queue queue(rd_kafka_queue_new(handle.get()));
    const auto await = [&queue] {
        const kafka::Event event(rd_kafka_queue_poll(queue.get(), 60'000));
        if (!event || rd_kafka_event_error(event.get()))
            qFatal("The ACLs could not be set.");
        size_t count = 0;
        if (const auto *made = rd_kafka_event_CreateAcls_result(event.get())) {
            if (const rd_kafka_error_t *refusal =
                    rd_kafka_acl_result_error(*rd_kafka_CreateAcls_result_acls(made, &count)))
                qFatal("An ACL was refused: %s", rd_kafka_error_string(refusal));
        }
    };
    const QByteArray principal = "User:" + user.toUtf8();
    std::array<char, 256> error{};
    const Binding all(rd_kafka_AclBindingFilter_new(
        RD_KAFKA_RESOURCE_ANY, nullptr, RD_KAFKA_RESOURCE_PATTERN_ANY, principal.constData(),
        nullptr, RD_KAFKA_ACL_OPERATION_ANY, RD_KAFKA_ACL_PERMISSION_TYPE_ANY, error.data(),
        error.size()));
    rd_kafka_AclBinding_t *binding = all.get();
    rd_kafka_DeleteAcls(handle.get(), &binding, 1, nullptr, queue.get());
    await();
    for (const QString &acl : acls) {
        const QStringList words = acl.split(' ');
        const Binding one(rd_kafka_AclBinding_new(
            types.at(words[1]), qPrintable(words.value(2, "kafka-cluster")),
            RD_KAFKA_RESOURCE_PATTERN_LITERAL, principal.constData(), "*", operations.at(words[0]),
            RD_KAFKA_ACL_PERMISSION_TYPE_ALLOW, error.data(), error.size()));
        binding = one.get();
        rd_kafka_CreateAcls(handle.get(), &binding, 1, nullptr, queue.get());
        await();
    }
    std::this_thread::sleep_for(1s); // The broker learns of them just after the controller.
}

QJsonObject findingIn(const CliRun &run, const QString &group, const QString &code)
{
    for (const QJsonValue finding : run.group(group).value("findings").toArray()) {
        if (finding["code"] == code)
            return finding.toObject();
    }
    return {};
}

} // namespace lagwarden::testing
