// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/tunnel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tunnel/bastion.h"

#include <QRegularExpression>
#include <QThread>

#include <mutex>
#include <thread>

namespace lagwarden::tunnel {
namespace {

/// The tunnels have a thread of their own, because their users block while they wait for them.
struct Tunnels
{
    std::mutex mutex;
    QString askpass;
    QThread *thread = nullptr;
    QObject *owner = nullptr; ///< The parent of every Bastion.
    bool isClosed = false;
};

/// It is never destroyed, as a Kafka client that is stuck may still call after main() has ended.
Tunnels &tunnels()
{
    static auto *const all = new Tunnels;
    return *all;
}

void closeTunnels()
{
    const std::scoped_lock lock(tunnels().mutex);
    tunnels().isClosed = true;
    tunnels().thread->quit();
    tunnels().thread->wait();
}

/// Runs `job` on the tunnels' thread and waits for it, unless the program is ending.
void withBastion(const QString &destination, const std::function<void(Bastion &)> &job)
{
    Tunnels &all = tunnels();
    const std::scoped_lock lock(all.mutex);
    if (all.isClosed)
        return;
    if (!all.thread) {
        all.thread = new QThread;
        all.thread->setObjectName(u"tunnels"_s);
        all.owner = new QObject;
        all.owner->moveToThread(all.thread);
        QObject::connect(all.thread, &QThread::finished, all.owner, &QObject::deleteLater);
        all.thread->start();
        qAddPostRoutine(closeTunnels);
    }
    const auto run = [&] {
        auto *known = all.owner->findChild<QObject *>(destination, Qt::FindDirectChildrenOnly);
        auto *bastion = known ? static_cast<Bastion *>(known)
                              : new Bastion(destination, all.askpass, all.owner);
        bastion->setObjectName(destination);
        job(*bastion);
    };
    QMetaObject::invokeMethod(all.owner, run, Qt::BlockingQueuedConnection);
}

} // namespace

Result<QString> parseBastion(const QString &text)
{
    static const QRegularExpression command(uR"(\Assh(?:\s+|://))"_s);
    static const QRegularExpression shape(
        uR"(\A(?:\w[\w.@+-]{0,99}@)?(?:\w[\w.+-]{0,252}|\[[0-9A-Fa-f:.]+\])(:\d{1,5})?\z)"_s);
    const QString destination = text.trimmed().remove(command);
    const QRegularExpressionMatch match = shape.match(destination);
    if (!destination.isEmpty() && !match.hasMatch())
        return Failure{Tr::tr("The bastion must be a host, user@host or user@host:port."),
                       Tr::tr("Put a key or a jump host into ~/.ssh/config, and give the name of "
                              "its Host here.")};
    // ssh takes a port, or an address in brackets, only in a URI.
    return match.hasCaptured(1) || destination.contains(u'[') ? u"ssh://"_s + destination
                                                              : destination;
}

void askWith(const QString &program)
{
    const std::scoped_lock lock(tunnels().mutex);
    tunnels().askpass = program;
}

Result<QString> forward(const QString &bastion, const QString &address)
{
    Result<quint16> port = Failure{Tr::tr("It was stopped")};
    withBastion(bastion, [&](Bastion &one) { port = one.portFor(address); });
    if (!port)
        return port.failure();
    return u"127.0.0.1:%1"_s.arg(*port);
}

void retry(const QString &bastion)
{
    if (bastion.isEmpty())
        return;
    withBastion(bastion, [](Bastion &one) {
        one.forgetFailure();
        one.logIn();
    });
}

Result<> logIn(const QString &bastion, const std::function<bool()> &givesUp)
{
    if (bastion.isEmpty())
        return {};
    retry(bastion);
    const QDeadlineTimer deadline(2min);
    for (bool waits = true; waits && !deadline.hasExpired() && !givesUp();) {
        std::this_thread::sleep_for(20ms);
        waits = false;
        withBastion(bastion, [&waits](Bastion &one) {
            waits = one.isLoggingIn();
            if (waits)
                one.logIn(); // It then does not count as idle.
        });
    }
    const std::optional<Failure> failure = problem(bastion);
    return failure ? Result<>(*failure) : Result<>();
}

std::optional<Failure> problem(const QString &bastion, const QStringList &addresses)
{
    std::optional<Failure> found;
    if (!bastion.isEmpty())
        withBastion(bastion, [&](const Bastion &one) { found = one.problem(addresses); });
    return found;
}

HttpReply through(const QString &bastion, QNetworkRequest request,
                  const std::function<HttpReply(const QNetworkRequest &)> &send)
{
    if (bastion.isEmpty())
        return send(request);
    QUrl url = request.url();
    const QString address =
        u"%1:%2"_s.arg(url.host(QUrl::FullyEncoded),
                       QString::number(url.port(url.scheme() == u"https" ? 443 : 80)));
    const Result<QString> route = forward(bastion, address);
    if (!route)
        return {.error = route.failure().what.chopped(1)};
    request.setRawHeader("Host", url.authority(QUrl::FullyEncoded).toLatin1());
    request.setPeerVerifyName(url.host());
    // HTTP/2 would take the server's name from the address, and not from that header.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    url.setAuthority(*route);
    request.setUrl(url);
    HttpReply reply = send(request);
    if (const auto why = reply.status == 0 ? problem(bastion, {address}) : std::nullopt)
        reply.error = why->what.chopped(1);
    return reply;
}

} // namespace lagwarden::tunnel
