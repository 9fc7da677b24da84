// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/doctor.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/doctor/reach.h"
#include "core/doctor/rightscheck.h"
#include "core/doctor/schemacheck.h"
#include "core/doctor/surroundingscheck.h"
#include "core/kafka/adminclient.h"
#include "core/tunnel/tunnel.h"

namespace lagwarden {
namespace {

using kafka::AdminClient;
using kafka::NoContact;

class Doctor
{
public:
    Doctor(const Profile &profile, CheckReport report, std::stop_token stop)
        : m_settings(kafka::ClientSettings::of(profile))
        , m_access(profile.access)
        , m_report(std::move(report))
        , m_stop(std::move(stop))
    {}

    bool checkContact()
    {
        if (!checkBastion() || !checkSettings() || !checkReach())
            return false;
        const auto client = AdminClient::open(m_settings);
        if (!client)
            return fail(u"settings"_s, u"bad-settings"_s, client.failure());
        const Result<kafka::BrokersReply> cluster = (*client)->findBrokers(m_stop);
        if (m_stop.stop_requested())
            return false;
        if (!cluster)
            return explain(**client);
        passTls();
        passLogin();
        return checkBrokers(**client, *cluster);
    }

private:
    void pass(const QString &step, const QString &what) { m_report({{what}, step}); }
    bool fail(const QString &step, const QString &cause, const Failure &failure)
    {
        m_report({failure, step, CheckStep::Failed, cause});
        return false;
    }

    bool checkBastion()
    {
        if (const Result<> login =
                tunnel::logIn(m_access.ssh, [this] { return m_stop.stop_requested(); });
            !login)
            return fail(u"ssh"_s, u"ssh"_s, login.failure());
        if (!m_access.ssh.isEmpty())
            pass(u"ssh"_s,
                 Tr::tr("Logged in to %1. The steps below go through it.").arg(m_access.ssh));
        return true;
    }

    bool checkSettings()
    {
        // Only librdkafka can tell whether it takes the keys. This handle is gone before it
        // retries.
        if (const auto trial = AdminClient::open(m_settings); !trial)
            return fail(u"settings"_s, u"bad-settings"_s, trial.failure());
        const std::vector<Failure> cautions = cautionsOn(m_access);
        for (const Failure &caution : cautions)
            m_report({caution, u"settings"_s, CheckStep::Warned, u"unsafe"_s});
        if (cautions.empty())
            pass(u"settings"_s, Tr::tr("They are complete, and their files can be read."));
        return true;
    }

    /// Goes on with the bootstrap servers that take a connection.
    bool checkReach()
    {
        QStringList &servers = m_settings.bootstrapServers;
        const QStringList all = servers;
        const std::vector<std::optional<CheckStep>> failures = reach(all, m_access);
        for (const QString &step : {u"name"_s, u"tcp"_s}) {
            std::vector<CheckStep> failed;
            for (qsizetype index = 0; index < all.size(); ++index) {
                if (failures[index] && failures[index]->step == step) {
                    failed.push_back(*failures[index]);
                    servers.removeAll(all[index]);
                }
            }
            // A bastion looks a name up and connects in one step.
            if (!servers.isEmpty() && (step == u"tcp" || m_access.ssh.isEmpty()))
                pass(step, (step == u"name" ? Tr::tr("Found %1.") : Tr::tr("Connected to %1."))
                               .arg(shortened(servers.join(u", "_s), 300)));
            for (CheckStep &failure : failed) {
                failure.outcome = servers.isEmpty() ? CheckStep::Failed : CheckStep::Warned;
                m_report(failure);
            }
        }
        return !servers.isEmpty();
    }

    void passTls()
    {
        pass(u"tls"_s,
             !m_access.usesTls() ? Tr::tr("Not used: the listener is plaintext.")
             : m_access.skipsTlsChecks()
                 ? Tr::tr("Encrypted, but the broker is not fully checked.")
                 : Tr::tr("The broker's certificate is trusted, in date and for this host."));
    }

    void passLogin()
    {
        const QString mechanism = m_access.usesAwsIam() ? u"AWS MSK IAM"_s : m_access.mechanism();
        pass(u"login"_s, mechanism.isEmpty() ? Tr::tr("No SASL login is asked for.")
                                             : Tr::tr("Logged in by %1.").arg(mechanism));
    }

    /// A broker hangs up on the wrong protocol without a word, so it is asked which it speaks.
    NoContact sharpened(const NoContact &vague) const
    {
        if (vague.cause != u"handshake" && vague.cause != u"no-answer")
            return vague;
        const QString &server = m_settings.bootstrapServers.front();
        const Speech speech = speechOf(server, m_access);
        if (speech == Speech::Kafka && m_access.usesTls())
            return {{Tr::tr("%1 is a plaintext listener, but TLS is on.").arg(server),
                     Tr::tr("Use the port of the TLS listener, or turn TLS off.")},
                    NoContact::Tls,
                    u"tls-not-expected"_s};
        if (speech == Speech::Tls && !m_access.usesTls())
            return {{Tr::tr("%1 is a TLS listener, but TLS is off.").arg(server),
                     Tr::tr("Turn TLS on: security.protocol SSL or SASL_SSL.")},
                    NoContact::Tls,
                    u"tls-expected"_s};
        if (speech == Speech::Kafka && m_access.mechanism().isEmpty())
            return {{Tr::tr("%1 is Kafka, but answers nothing without a login.").arg(server),
                     Tr::tr("Give a login: security.protocol SASL_PLAINTEXT. A KRaft controller's "
                            "port does the same.")},
                    NoContact::Login,
                    u"login-expected"_s};
        if (speech == Speech::Other)
            return {
                {Tr::tr("What answers at %1 is not Kafka.").arg(server), Tr::tr("Check the port.")},
                NoContact::Tcp,
                u"not-kafka"_s};
        return vague;
    }

    bool explain(const AdminClient &client)
    {
        const NoContact why = sharpened(client.noContact());
        if (why.step > NoContact::Tls && why.cause != u"no-token")
            passTls();
        if (why.step != NoContact::Broker)
            return fail(std::array{u"name"_s, u"tcp"_s, u"tls"_s, u"login"_s}.at(why.step),
                        why.cause, why);
        passLogin();
        bool isExplained = false;
        for (const std::optional<CheckStep> &failure :
             reach(client.advertisedAddresses(), m_access)) {
            if (failure)
                failBroker(*failure);
            isExplained = isExplained || failure;
        }
        return !isExplained && fail(u"broker"_s, why.cause, why);
    }

    void failBroker(const Failure &unreached)
    {
        fail(u"broker"_s, u"advertised-address"_s,
             {Tr::tr("An address that the cluster advertises cannot be reached. %1")
                  .arg(unreached.what),
              m_access.ssh.isEmpty() ? Tr::tr("The broker may be down. If it is behind a bastion, "
                                              "name that. Otherwise check advertised.listeners.")
                                     : unreached.next});
    }

    bool checkBrokers(AdminClient &client, const kafka::BrokersReply &cluster)
    {
        QStringList addresses;
        std::ranges::transform(cluster.brokers, std::back_inserter(addresses), &Broker::address);
        const std::vector<std::optional<CheckStep>> unreached = reach(addresses, m_access);
        const auto replies = std::make_shared<std::map<int, kafka::BrokersReply>>();
        size_t asked = 0;
        for (size_t index = 0; const Broker &broker : cluster.brokers) {
            if (unreached[index++])
                continue;
            ++asked;
            client.describeCluster(broker.id,
                                   [replies, id = broker.id](kafka::BrokersReply &&reply) {
                                       (*replies)[id] = std::move(reply);
                                   });
        }
        while (replies->size() < asked && !m_stop.stop_requested())
            client.serve(50ms);

        bool anyAnswers = false;
        QStringList routes;
        for (size_t index = 0; const Broker &broker : cluster.brokers) {
            const QString route = m_access.mapped(broker.address);
            const QString who = Tr::tr("Broker %1 at %2")
                                    .arg(QString::number(broker.id), printable(broker.address));
            if (const std::optional<CheckStep> &failure = unreached[index++]) {
                failBroker(*failure);
            } else if (const kafka::BrokersReply &reply = (*replies)[broker.id];
                       reply.status != kafka::Status::Ok) {
                const NoContact why = client.noContact();
                const bool isRefused = why.step == NoContact::Tls;
                fail(u"broker"_s, isRefused ? why.cause : u"no-answer"_s,
                     isRefused
                         ? Failure(why)
                         : Failure{Tr::tr("%1 takes a connection, but does not answer.").arg(who),
                                   client.lastError()});
            } else if (reply.clusterId != cluster.clusterId) {
                fail(u"broker"_s, u"other-cluster"_s,
                     {Tr::tr("%1 belongs to another cluster.").arg(who),
                      Tr::tr("Check the address map, and advertised.listeners.")});
            } else if (route != broker.address && routes.contains(route)) {
                fail(u"broker"_s, u"shared-tunnel"_s,
                     {Tr::tr("%1 is mapped to %2, as another broker is.").arg(who, route),
                      Tr::tr("Each broker needs a tunnel of its own.")});
            } else {
                pass(u"broker"_s, route == broker.address
                                      ? Tr::tr("%1 answers.").arg(who)
                                      : Tr::tr("%1 answers by way of %2.").arg(who, route));
                anyAnswers = true;
            }
            routes << route;
        }
        return anyAnswers && !m_stop.stop_requested();
    }

    kafka::ClientSettings m_settings;
    Access m_access;
    CheckReport m_report;
    std::stop_token m_stop;
};

} // namespace

QString wordForStep(const QString &step)
{
    const std::map<QString, QString> words{{u"settings"_s, Tr::tr("Settings")},
                                           {u"name"_s, Tr::tr("Name", "look-up")},
                                           {u"tcp"_s, Tr::tr("TCP")},
                                           {u"tls"_s, Tr::tr("TLS")},
                                           {u"login"_s, Tr::tr("Login")},
                                           {u"broker"_s, Tr::tr("Broker")},
                                           {u"rights"_s, Tr::tr("Rights")},
                                           {u"schemas"_s, Tr::tr("Schemas")},
                                           {u"ssh"_s, u"SSH"_s},
                                           {u"connect"_s, u"Connect"_s},
                                           {u"kubernetes"_s, Tr::tr("Pods")}};
    return words.at(step);
}

void checkConnection(const Profile &profile, const CheckReport &report, const std::stop_token &stop)
{
    if (Doctor(profile, report, stop).checkContact()) {
        checkRights(profile, report, stop);
        checkSurroundings(profile, report, stop);
    }
    if (profile.readsRecords && !stop.stop_requested())
        checkSchemas(profile, report, stop);
}

} // namespace lagwarden
