// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;

/** One instance of a Kafka Streams application that keeps no state. */
final class StreamsClient {
    static AutoCloseable start(Member member) {
        StreamsBuilder builder = new StreamsBuilder();
        builder.stream(member.topics(), Consumed.with(Serdes.ByteArray(), Serdes.ByteArray()))
            .process(() -> new ContextualProcessor<byte[], byte[], Void, Void>() {
                @Override
                public void process(Record<byte[], byte[]> one) {
                    var from = context().recordMetadata().orElseThrow();
                    member.work().process(member.name(), from.partition(), from.offset(), one.timestamp());
                }
            });
        KafkaStreams streams = new KafkaStreams(builder.build(), new StreamsConfig(member.with(Map.of(
            "application.id", member.group(),
            "state.dir", System.getProperty("java.io.tmpdir") + "/streams-" + member.name()))));
        streams.start();
        return streams;
    }
}
