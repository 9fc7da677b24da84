// SPDX-License-Identifier: GPL-3.0-or-later
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import io.apicurio.registry.serde.avro.AvroKafkaDeserializer;
import io.apicurio.registry.serde.avro.AvroKafkaSerializer;
import io.apicurio.registry.serde.protobuf.ProtobufKafkaSerializer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;

/** Writes and reads with Apicurio's serializers: Serializers JOB BOOTSTRAP REGISTRY TOPIC [DESCRIPTORS]. */
public class Serializers {
    static final Schema ORDER = SchemaBuilder.record("Order").namespace("shop").fields()
        .requiredLong("id").requiredString("customer").optionalString("note").endRecord();
    static String registry;
    static String topic;
    static KafkaProducer<byte[], byte[]> producer;

    public static void main(String[] arguments) throws Exception {
        registry = arguments[2];
        topic = arguments[3];
        producer = new KafkaProducer<>(Map.of("bootstrap.servers", arguments[1]),
            new ByteArraySerializer(), new ByteArraySerializer());
        if (arguments[0].equals("frames"))
            writeFrames(Path.of(arguments[4]));
        if (arguments[0].equals("poison"))
            writePoison();
        if (arguments[0].equals("consume"))
            consume(arguments[1]);
        producer.close();
        System.exit(0);
    }

    static <T> Serializer<T> configured(Serializer<T> serializer, Map<String, Object> more) {
        var settings = new HashMap<>(more);
        settings.put("apicurio.registry.url", registry);
        settings.put("apicurio.registry.auto-register", true);
        serializer.configure(settings, false);
        return serializer;
    }

    static Object order(long id) {
        return new GenericRecordBuilder(ORDER).set("id", id).set("customer", "private-name-" + id).build();
    }

    static <T> void write(Serializer<T> serializer, int partition, T value, int bytesLost) {
        var headers = new RecordHeaders();
        byte[] bytes = serializer.serialize(topic, headers, value);
        producer.send(new ProducerRecord<>(topic, partition, null, null, Arrays.copyOf(bytes, bytes.length - bytesLost), headers));
    }

    /** The id goes into headers, then into eight bytes, then into four. */
    static void writeFrames(Path descriptors) throws Exception {
        var file = FileDescriptorSet.parseFrom(Files.readAllBytes(descriptors)).getFileList().stream()
            .filter(one -> one.getName().equals("money.proto")).findFirst().orElseThrow();
        var type = FileDescriptor.buildFrom(file, new FileDescriptor[0]).findMessageTypeByName("Money");
        var money = DynamicMessage.newBuilder(type).setField(type.findFieldByName("cents"), -5L).build();
        for (Map<String, Object> frame : List.<Map<String, Object>>of(Map.of(),
                 Map.of("apicurio.registry.headers.enabled", false),
                 Map.of("apicurio.registry.headers.enabled", false, "apicurio.registry.as-confluent", true))) {
            write(configured(new AvroKafkaSerializer<>(), frame), 0, order(7), 0);
            write(configured(new ProtobufKafkaSerializer<DynamicMessage>(), frame), 0, money, 0);
        }
    }

    /** Partition 1 has a record that was cut short at offset 1,337. */
    static void writePoison() {
        var serializer = configured(new AvroKafkaSerializer<>(), Map.of());
        for (int offset = 0; offset < 3000; offset++) {
            write(serializer, 0, order(7_710_000 + offset), 0);
            write(serializer, 1, order(7_718_000 + offset), offset == 1337 ? 6 : 0);
        }
    }

    /** Commits every 500 records, or at the end. After a failure it begins at its commit again. */
    static void consume(String bootstrap) throws Exception {
        var deserializer = new AvroKafkaDeserializer<Object>();
        deserializer.configure(Map.of("apicurio.registry.url", registry), false);
        var serializer = configured(new AvroKafkaSerializer<>(), Map.of());
        var consumer = new KafkaConsumer<>(Map.of("bootstrap.servers", bootstrap, "group.id", topic,
            "enable.auto.commit", false, "auto.offset.reset", "earliest"), new ByteArrayDeserializer(), new ByteArrayDeserializer());
        var main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            consumer.wakeup();
            try {
                main.join();
            } catch (InterruptedException ignored) {
            }
        }));
        try (consumer) {
            consumer.subscribe(List.of(topic));
            for (long id = 0;; id++) {
                for (int more = 0; more < 10; more++)
                    write(serializer, 0, order(id), 0);
                Thread.sleep(200);
                var batch = consumer.poll(Duration.ofMillis(200));
                for (TopicPartition partition : batch.partitions()) {
                    long offset = 0;
                    try {
                        for (var one : batch.records(partition)) {
                            offset = one.offset();
                            Object value = deserializer.deserialize(topic, one.headers(), one.value());
                            if (one.headers().lastHeader("lagwarden.replay") != null)
                                System.out.println("replayed " + value);
                            if ((offset + 1) % 500 == 0)
                                consumer.commitSync(Map.of(partition, new OffsetAndMetadata(offset + 1)));
                        }
                        if (consumer.currentLag(partition).orElse(1) == 0)
                            consumer.commitSync(Map.of(partition, new OffsetAndMetadata(offset + 1)));
                    } catch (java.io.UncheckedIOException failure) {
                        System.out.println("failed at " + offset);
                        consumer.seek(partition, consumer.committed(java.util.Set.of(partition)).get(partition));
                        consumer.pause(List.of(partition));
                    }
                }
                if (id % 10 == 0)
                    consumer.resume(consumer.paused());
            }
        }
    }
}
