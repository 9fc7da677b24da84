// SPDX-License-Identifier: GPL-3.0-or-later
// Producers and real consumers at chosen rates, for the loopback cluster of `./dev kafka`.
#include "core/base/duration.h"
#include "tests/support/javaclient.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>

#include <csignal>
#include <list>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

volatile std::sig_atomic_t interrupted = 0;

[[noreturn]] void refuse(const QString &why)
{
    qCritical("%s", qUtf8Printable(why));
    std::exit(2);
}

/// False once the run is over.
bool rest(Millis span, const QDeadlineTimer &end)
{
    const QDeadlineTimer wake(span);
    while (interrupted == 0 && !end.hasExpired() && !wake.hasExpired())
        std::this_thread::sleep_for(100ms);
    return interrupted == 0 && !end.hasExpired();
}

void demo(const QString &bootstrap, const QDeadlineTimer &end)
{
    KafkaAdmin admin(bootstrap);
    admin.setPartitions("orders", 12);
    admin.setPartitions("payments", 6);
    admin.setPartitions("clicks", 8);
    PacedProducer orders(bootstrap, "orders", 12, 600);
    PacedProducer hotOrders(bootstrap, "orders", 1, 0);
    const PacedProducer payments(bootstrap, "payments", 6, 200);
    const PacedProducer clicks(bootstrap, "clicks", 8, 400);
    const PacedConsumers fulfilment(bootstrap, {"order-fulfilment", {"orders"}, 350}, 4);
    const PacedConsumers search(bootstrap, {"search-indexer", {"orders", "clicks"}, 2000}, 2);
    const PacedConsumers etl(bootstrap,
                             {"clickstream-etl", {"clicks"}, 2000, ConsumerPlan::Memberless, 15s});
    PacedConsumers ledger(bootstrap, {"payments-ledger", {"payments"}, 200, ConsumerPlan::Kip848},
                          3);
    std::list<JavaClient> javaClients;
    if (KafkaCluster::isVersion4()) {
        javaClients.emplace_back("streams", bootstrap, "click-sessions", QStringList{"clicks"},
                                 2000);
        javaClients.emplace_back("share", bootstrap, "receipt-mailer", QStringList{"payments"},
                                 1000);
    }
    while (rest(1min, end)) {
        qInfo("Orders surge, and the ledger slows down.");
        orders.setRate(2000);
        hotOrders.setRate(150);
        ledger.setRate(30);
        if (!rest(2min, end))
            return;
        qInfo("Both recover.");
        orders.setRate(600);
        hotOrders.setRate(0);
        ledger.setRate(200);
        rest(3min, end);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("command", "produce, consume or demo");
    parser.addOptions(
        {{"port", "The broker's port on 127.0.0.1.", "N", "19092"},
         {"topic", "Made if missing; a consumer may have several.", "NAME", "orders"},
         {"partitions", "The least that the topic has.", "N", "6"},
         {"rate", "Records a second: written in all, or read by each member.", "N", "100"},
         {"group", "The consumer group.", "NAME", "workload"},
         {"members", "How many consumers.", "N", "1"},
         {"kind", "classic, consumer (KIP-848), memberless, streams or share.", "KIND", "classic"},
         {"commit-interval", "Time between commits.", "DURATION", "1s"},
         {"stuck", "A partition that the members pass over.", "N", "-1"},
         {"for", "Stop after this long.", "DURATION", "1d"}});
    parser.process(application);
    const auto number = [&parser](const QString &option, double max) {
        bool valid = false;
        const double value = parser.value(option).toDouble(&valid);
        if (!valid || qIsNaN(value) || value <= 0 || value > max)
            refuse(QString("--%1 must be above 0 and at most %2.").arg(option).arg(qint64(max)));
        return value;
    };
    const auto duration = [&parser](const QString &option) {
        const Result<Millis> value = parseDuration(parser.value(option));
        if (!value)
            refuse(value.failure().text());
        return *value;
    };
    const QString command = parser.positionalArguments().join(' ');
    const QString bootstrap = QString("127.0.0.1:%1").arg(int(number("port", 65535)));
    const int partitions = int(std::ceil(number("partitions", 10'000)));
    const double rate = number("rate", 1e6);
    const qsizetype kind =
        QStringList{"classic", "consumer", "memberless", "streams", "share"}.indexOf(
            parser.value("kind"));
    const QDeadlineTimer end(duration("for"));
    if (kind < 0 || !QStringList{"produce", "consume", "demo"}.contains(command))
        parser.showHelp(2);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });

    if (command == "demo") {
        demo(bootstrap, end);
        return 0;
    }
    KafkaAdmin admin(bootstrap);
    for (const QString &topic : parser.values("topic"))
        admin.setPartitions(topic, partitions);
    if (command == "produce") {
        const QString topic = parser.value("topic");
        const PacedProducer producer(bootstrap, topic, admin.topics()[topic], rate);
        rest(366 * 24h, end);
    } else if (kind > ConsumerPlan::Memberless) {
        std::list<JavaClient> members;
        while (double(members.size()) < number("members", 100))
            members.emplace_back(parser.value("kind"), bootstrap, parser.value("group"),
                                 parser.values("topic"), rate);
        rest(366 * 24h, end);
    } else {
        PacedConsumers consumers(bootstrap,
                                 {parser.value("group"), parser.values("topic"), rate,
                                  ConsumerPlan::Kind(kind), duration("commit-interval")},
                                 int(number("members", 100)));
        consumers.setStuck(parser.value("stuck").toInt());
        rest(366 * 24h, end);
    }
    return 0;
}
