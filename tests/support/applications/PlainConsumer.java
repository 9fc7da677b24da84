// SPDX-License-Identifier: GPL-3.0-or-later
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The loop of the Java client's manual. After a failure it starts again, as a supervisor would have it. */
final class PlainConsumer implements AutoCloseable {
    private final Thread thread;
    private volatile boolean runs = true;

    PlainConsumer(Member member) {
        thread = new Thread(() -> {
            while (runs) {
                try {
                    consume(member);
                } catch (IllegalArgumentException failure) {
                    LockSupport.parkNanos(Duration.ofSeconds(4).toNanos());
                }
            }
        });
        thread.start();
    }

    private void consume(Member member) {
        Map<String, Object> settings =
            member.with(Map.of("group.id", member.group(), "client.id", member.group() + "-" + member.name()));
        ByteArrayDeserializer bytes = new ByteArrayDeserializer();
        try (var consumer = new KafkaConsumer<>(settings, bytes, bytes)) {
            consumer.subscribe(member.topics());
            while (runs) {
                var records = consumer.poll(Duration.ofMillis(500));
                records.forEach(one ->
                    member.work().process(member.name(), one.partition(), one.offset(), one.timestamp()));
                if (!records.isEmpty() && "false".equals(settings.get("enable.auto.commit")))
                    consumer.commitAsync();
            }
        }
    }

    @Override
    public void close() throws InterruptedException {
        runs = false;
        thread.join();
    }
}
