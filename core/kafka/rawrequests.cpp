// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/rawrequests.h"

#include "core/kafka/rawsend.h"

namespace lagwarden::kafka {

QByteArray RawRequest::body(int version) const
{
    WireWriter out(encodingOf(version, firstFlexibleVersion));
    writeFields(out, version);
    return out.endStruct().bytes();
}

std::optional<bool> RawRequests::offers(int broker, ReadKey key, qint16 version) const
{
    const int offered = rawRequestVersion(m_handle, broker, qint16(key), version, version);
    return offered == RawBrokerNotConnected ? std::nullopt : std::optional(offered == version);
}

void RawRequests::read(int broker, ReadKey key, RawRequest request, Done done)
{
    add(broker, qint16(key), std::move(request), std::move(done));
}

void RawRequests::write(const WritePermit &, int broker, WriteKey key, RawRequest request,
                        Done done)
{
    add(broker, qint16(key), std::move(request), std::move(done));
}

void RawRequests::add(int broker, qint16 key, RawRequest request, Done done)
{
    auto call = std::make_unique<Call>(Call{this, broker, key, std::move(request), std::move(done),
                                            Instant::now().steady + m_timeout});
    m_unsent[broker].push_back(call.get());
    m_calls[m_unsent[broker].back()] = std::move(call);
    sendWaiting(broker);
}

void RawRequests::sendWaiting(int broker)
{
    std::deque<Call *> &calls = m_unsent.at(broker);
    while (!calls.empty() && trySending(*calls.front()))
        calls.pop_front();
    if (calls.empty())
        m_unsent.erase(broker);
}

/// False while the call waits for its broker, whose versions are known only once it is connected.
bool RawRequests::trySending(Call &call)
{
    const Millis left = call.deadline - Instant::now().steady;
    const int version = rawRequestVersion(m_handle, call.broker, call.key,
                                          call.request.oldestVersion, call.request.newestVersion);
    if (version == RawBrokerNotConnected && left > 0ms)
        return false;
    if (version < 0 || left <= 0ms) {
        if (version == RawVersionUnsupported)
            call.reply.outcome = RawReply::Unsupported;
        finish(nullptr, 0, &call);
        return true;
    }
    call.reply.version = version;
    const QByteArray headerTags(version >= call.request.firstFlexibleVersion ? 1 : 0, '\0');
    const QByteArray bytes = headerTags + call.request.body(version);
    rawRequestSend(m_handle, call.broker, call.key, qint16(version), bytes.constData(),
                   size_t(bytes.size()), int(left.count()), finish, &call);
    return true;
}

void RawRequests::finish(const char *bytes, size_t size, void *opaque)
{
    auto *call = static_cast<Call *>(opaque);
    const std::scoped_lock lock(call->owner->m_mutex);
    if (bytes) {
        WireReader reply({bytes, qsizetype(size)},
                         encodingOf(call->reply.version, call->request.firstFlexibleVersion));
        reply.endStruct(); // The rest of the header.
        call->reply.outcome = RawReply::Answered;
        call->reply.body = reply.rest().toByteArray();
        call->reply.at = Instant::now();
    }
    call->owner->m_finished.push_back(call);
}

bool RawRequests::serve()
{
    for (auto next = m_unsent.begin(); next != m_unsent.end();)
        sendWaiting(next++->first);
    std::unique_lock lock(m_mutex);
    if (m_finished.empty())
        return false;
    const auto call = m_calls.extract(m_finished.front());
    m_finished.pop_front();
    lock.unlock();
    call.mapped()->done(call.mapped()->reply);
    return true;
}

} // namespace lagwarden::kafka
