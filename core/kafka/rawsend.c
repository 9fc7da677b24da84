// SPDX-License-Identifier: GPL-3.0-or-later
// This comes first, as it chooses the C library's features.
#include <librdkafka/internal/src/rdkafka_int.h>

#include <librdkafka/internal/src/rdkafka_broker.h>

#include "core/kafka/rawsend.h"

_Static_assert(RD_KAFKA_VERSION == 0x020f01ff,
               "This file uses librdkafka's internals. Check it against the new version.");

struct Call
{
    RawReplyHandler handler;
    void *opaque;
};

static rd_kafka_broker_t *findBroker(rd_kafka_t *handle, int32_t id, int state)
{
    rd_kafka_rdlock(handle);
    rd_kafka_broker_t *broker = rd_kafka_broker_find_by_nodeid0(handle, id, state, rd_true);
    rd_kafka_rdunlock(handle);
    return broker;
}

static void takeReply(rd_kafka_t *handle, rd_kafka_broker_t *broker, rd_kafka_resp_err_t error,
                      rd_kafka_buf_t *reply, rd_kafka_buf_t *request, void *opaque)
{
    (void)broker;
    (void)request;
    struct Call *call = opaque;
    const size_t size = !error && reply ? rd_slice_remains(&reply->rkbuf_reader) : 0;
    call->handler(size > 0 ? rd_slice_ensure_contig(&reply->rkbuf_reader, size) : NULL, size,
                  call->opaque);
    rd_free(call);
    if (!rd_kafka_terminating(handle))
        rd_kafka_q_yield(handle->rk_rep);
}

int32_t rawConnectedBroker(rd_kafka_t *handle)
{
    int32_t id = RawBrokerNotConnected;
    rd_kafka_broker_t *broker = NULL;
    rd_kafka_rdlock(handle);
    TAILQ_FOREACH(broker, &handle->rk_brokers, rkb_link)
    {
        if (broker->rkb_nodeid >= 0 && rd_kafka_broker_is_up(broker))
            id = broker->rkb_nodeid;
    }
    rd_kafka_rdunlock(handle);
    return id;
}

int rawRequestVersion(rd_kafka_t *handle, int32_t broker, int16_t key, int16_t oldest,
                      int16_t newest)
{
    rd_kafka_broker_t *connected = findBroker(handle, broker, RD_KAFKA_BROKER_STATE_UP);
    if (!connected)
        return RawBrokerNotConnected;
    const int version = rd_kafka_broker_ApiVersion_supported(connected, key, oldest, newest, NULL);
    rd_kafka_broker_destroy(connected);
    return version < oldest ? RawVersionUnsupported : version;
}

void rawRequestSend(rd_kafka_t *handle, int32_t broker, int16_t key, int16_t version,
                    const char *bytes, size_t size, int timeoutMs, RawReplyHandler handler,
                    void *opaque)
{
    rd_kafka_broker_t *target = findBroker(handle, broker, -1);
    if (!target) {
        handler(NULL, 0, opaque);
        return;
    }
    // librdkafka indexes its own tables by the key, and newer keys lie beyond them. So it is shown
    // one that it never sends, and the real one is written into the header.
    rd_kafka_buf_t *request = rd_kafka_buf_new_request(target, RD_KAFKAP_BrokerHeartbeat, 1, size);
    rd_kafka_buf_update_i16(request, sizeof(int32_t), key);
    rd_kafka_buf_write(request, bytes, size);
    // With a feature named, it does not look that key up among the broker's.
    rd_kafka_buf_ApiVersion_set(request, version, RD_KAFKA_FEATURE_APIVERSION);
    rd_kafka_buf_set_abs_timeout(request, timeoutMs, 0);
    request->rkbuf_max_retries = 0;

    struct Call *call = rd_malloc(sizeof(*call));
    *call = (struct Call){handler, opaque};
    rd_kafka_broker_buf_enq_replyq(target, request, RD_KAFKA_NO_REPLYQ, takeReply, call);
    rd_kafka_broker_destroy(target);
}

void rawTrustIntermediates(rd_kafka_t *handle)
{
    if (handle->rk_conf.ssl.ctx)
        X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(handle->rk_conf.ssl.ctx),
                                    X509_V_FLAG_PARTIAL_CHAIN);
}
