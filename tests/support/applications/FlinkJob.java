// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A Flink job with three subtasks, which commits at its checkpoints. Those have no default interval. */
final class FlinkJob {
    record Reader(String group) implements KafkaRecordDeserializationSchema<Long> {
        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> one, Collector<Long> out) {
            Work.of(group).process("*", one.partition(), one.offset(), one.timestamp());
            out.collect(one.offset());
        }

        @Override
        public TypeInformation<Long> getProducedType() {
            return Types.LONG;
        }
    }

    static AutoCloseable start(Member member) throws Exception {
        var environment = StreamExecutionEnvironment.createLocalEnvironment(3, Configuration.fromMap(Map.of(
            "rest.bind-address", "127.0.0.1",
            "jobmanager.bind-host", "127.0.0.1",
            "taskmanager.bind-host", "127.0.0.1",
            "execution.checkpointing.interval", "15 s")));
        KafkaSource<Long> source = KafkaSource.<Long>builder().setBootstrapServers(member.bootstrap())
            .setGroupId(member.group()).setTopics(member.topics()).setDeserializer(new Reader(member.group())).build();
        environment.fromSource(source, WatermarkStrategy.noWatermarks(), "kafka").sinkTo(new DiscardingSink<>());
        JobClient job = environment.executeAsync(member.group());
        return () -> job.cancel().get();
    }
}
