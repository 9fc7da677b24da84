// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/metrics/metricsserver.h"

#include "core/base/count.h"
#include "core/base/format.h"
#include "core/base/priority.h"
#include "core/base/text.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

#include <future>

namespace lagwarden {

Result<ListenAddress> parseListenAddress(const QString &text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    const Result<int> port = parseWhole(text.mid(colon + 1), 0, 65'535);
    QString host = text.left(std::max<qsizetype>(colon, 0)).trimmed().remove(u'[').remove(u']');
    if (host.isEmpty() || host.toLower() == u"localhost")
        host = u"127.0.0.1"_s;
    const QHostAddress address = !port || !QHostAddress(host).isNull()
                                     ? QHostAddress(host)
                                     : QHostInfo::fromName(host).addresses().value(0);
    if (!port || address.isNull())
        return Failure{
            Tr::tr("\"%1\" is not an address to listen on.").arg(printable(text)),
            Tr::tr("Give a port, such as 9309, or a host and a port, such as 0.0.0.0:9309.")};
    return ListenAddress{address, quint16(*port)};
}

class MetricsServer::Listener : public QTcpServer
{
public:
    /// The sockets must go while the list that they leave is still there.
    ~Listener() override { qDeleteAll(findChildren<QTcpSocket *>()); }

    void setSource(const MetricsSource &source)
    {
        m_source = source;
        m_text.reset();
    }

private:
    void incomingConnection(qintptr descriptor) override
    {
        QTcpServer::incomingConnection(descriptor);
        while (QTcpSocket *socket = nextPendingConnection())
            admit(socket);
    }

    /// The oldest client gives way, so that idle ones cannot lock Prometheus out.
    void admit(QTcpSocket *socket)
    {
        if (m_clients.size() == maxConnections)
            m_clients.takeFirst()->abort();
        m_clients << socket;
        socket->setReadBufferSize(maxRequestBytes);
        connect(socket, &QTcpSocket::disconnected, socket, [this, socket] {
            m_clients.removeOne(socket);
            socket->deleteLater();
        });
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        QTimer::singleShot(30s, socket, &QTcpSocket::abort);
    }

    void answer(QTcpSocket &socket)
    {
        const QByteArray request = socket.peek(maxRequestBytes);
        const bool isWhole = request.contains("\r\n\r\n") || request.contains("\n\n");
        if (!isWhole && request.size() < maxRequestBytes)
            return;
        disconnect(&socket, &QTcpSocket::readyRead, nullptr, nullptr);
        const QByteArrayList words = request.left(request.indexOf('\n')).split(' ');
        const QByteArray status = !isWhole ? "431 Request Header Fields Too Large"
                                  : words[0] != "GET" && words[0] != "HEAD"
                                      ? "405 Method Not Allowed\r\nAllow: GET, HEAD"
                                  : words.value(1).split('?')[0] != "/metrics" ? "404 Not Found"
                                                                               : "200 OK";
        const bool isScrape = status.startsWith("200");
        if (isScrape && !m_text)
            m_text = metricsText(m_source);
        const QByteArray body =
            isScrape ? m_text.value_or(QByteArray()) : "Only GET /metrics is served.\n";
        socket.write("HTTP/1.1 " + status
                     + "\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nConnection: "
                       "close\r\nContent-Length: "
                     + QByteArray::number(body.size()) + "\r\n\r\n");
        if (words[0] != "HEAD")
            socket.write(body);
        socket.disconnectFromHost();
    }

    MetricsSource m_source;
    std::optional<QByteArray> m_text; ///< It is written at the first scrape after each change.
    QList<QTcpSocket *> m_clients;
};

MetricsServer::MetricsServer()
    : m_listener(new Listener)
    , m_thread(m_listener, u"metrics"_s)
{
    m_thread.post(yieldToWindow);
}

Result<QString> MetricsServer::listen(const ListenAddress &address)
{
    const auto outcome = std::make_shared<std::promise<Result<QString>>>();
    std::future<Result<QString>> awaited = outcome->get_future();
    m_thread.post([outcome, address, listener = m_listener] {
        listener->setProxy(QNetworkProxy::NoProxy);
        const bool isListening = listener->listen(address.host, address.port);
        QUrl url(u"http://host/metrics"_s);
        url.setHost(address.host.toString());
        url.setPort(isListening ? listener->serverPort() : address.port);
        outcome->set_value(
            isListening
                ? Result(url.toString())
                : Failure{
                      Tr::tr("Cannot serve %1: %2.").arg(url.toString(), listener->errorString())});
    });
    return awaited.get();
}

void MetricsServer::publish(const MetricsSource &source)
{
    if (std::exchange(m_published, source) != source)
        m_thread.post([listener = m_listener, source] { listener->setSource(source); });
}

} // namespace lagwarden
