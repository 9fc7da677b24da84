// SPDX-License-Identifier: GPL-3.0-or-later
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.kstream.Consumed;

/**
 * One member of a streams or share group, with Apache's client at its default settings. Arguments:
 * kind, bootstrap servers, group, records a second, topics. It leaves its group on SIGTERM.
 */
public class PacedClient {
    public static void main(String[] arguments) throws Exception {
        Properties settings = new Properties();
        settings.put("bootstrap.servers", arguments[1]);
        long pause = (long) (1e9 / Double.parseDouble(arguments[3]));
        List<String> topics = List.of(arguments).subList(4, arguments.length);
        if (arguments[0].equals("streams")) {
            settings.put("application.id", arguments[2]);
            settings.put("group.protocol", "streams");
            stream(settings, topics, pause);
        } else {
            settings.put("group.id", arguments[2]);
            share(settings, topics, pause);
        }
    }

    static void stream(Properties settings, List<String> topics, long pause) {
        StreamsBuilder builder = new StreamsBuilder();
        builder.stream(topics, Consumed.with(Serdes.ByteArray(), Serdes.ByteArray()))
            .foreach((key, value) -> LockSupport.parkNanos(pause));
        KafkaStreams streams = new KafkaStreams(builder.build(), settings);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> streams.close(
            CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP))));
        streams.start();
    }

    static void share(Properties settings, List<String> topics, long pause) {
        AtomicBoolean runs = new AtomicBoolean(true);
        CountDownLatch left = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            runs.set(false);
            try {
                left.await();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }));
        ByteArrayDeserializer bytes = new ByteArrayDeserializer();
        try (var consumer = new KafkaShareConsumer<>(settings, bytes, bytes)) {
            consumer.subscribe(topics);
            while (runs.get())
                consumer.poll(Duration.ofMillis(200)).forEach(record -> LockSupport.parkNanos(pause));
        } finally {
            left.countDown();
        }
    }
}
