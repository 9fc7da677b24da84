// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct rd_kafka_s;

/// Runs once, on one of librdkafka's threads. `bytes` is null when no reply came; otherwise it is
/// all that follows the reply's correlation id.
typedef void (*RawReplyHandler)(const char *bytes, size_t size, void *opaque);

enum { RawVersionUnsupported = -1, RawBrokerNotConnected = -2 };

/// The id of any broker that is connected, or RawBrokerNotConnected. A bootstrap server has none.
int32_t rawConnectedBroker(struct rd_kafka_s *handle);

/// The latest version of a request, from `oldest` to `newest`, that the broker has.
int rawRequestVersion(struct rd_kafka_s *handle, int32_t broker, int16_t key, int16_t oldest,
                      int16_t newest);

/// Sends a request on the connection that librdkafka holds to a broker, and never repeats it.
/// `bytes` is all that follows the client id. A poll of the handle's main queue wakes after the
/// handler has run. Only RawRequests calls this, as it keeps writes behind a permit.
void rawRequestSend(struct rd_kafka_s *handle, int32_t broker, int16_t key, int16_t version,
                    const char *bytes, size_t size, int timeoutMs, RawReplyHandler handler,
                    void *opaque);

/// Has every certificate in the truststore vouch for itself and for those that it has signed, as in
/// Java. OpenSSL would otherwise ask for a root. It must come before the first connection.
void rawTrustIntermediates(struct rd_kafka_s *handle);

#ifdef __cplusplus
}
#endif
