// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Writes to every partition at its own rate, three times a second. */
final class Producers {
    private static final byte[] VALUE = new byte[100];

    /** Records a second. */
    final Map<TopicPartition, Double> rates = new ConcurrentHashMap<>();
    private final Map<TopicPartition, Double> owed = new ConcurrentHashMap<>();
    private final String bootstrap;
    private final KafkaProducer<byte[], byte[]> producer;
    private long lastAt = System.nanoTime();

    Producers(String bootstrap) {
        this.bootstrap = bootstrap;
        producer = open(Map.of("bootstrap.servers", bootstrap, "linger.ms", 50));
        Executors.newSingleThreadScheduledExecutor().scheduleAtFixedRate(this::write, 0, 333, TimeUnit.MILLISECONDS);
    }

    private static KafkaProducer<byte[], byte[]> open(Map<String, Object> settings) {
        return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    private void write() {
        long now = System.nanoTime();
        double seconds = (now - lastAt) / 1e9;
        lastAt = now;
        rates.forEach((partition, rate) -> {
            double due = owed.merge(partition, rate * seconds, Double::sum);
            owed.put(partition, due % 1);
            send(partition, (int) due);
        });
    }

    void send(TopicPartition partition, int count) {
        for (int sent = 0; sent < count; ++sent)
            producer.send(new ProducerRecord<>(partition.topic(), partition.partition(), null, VALUE));
    }

    void leaveTransactionOpen(TopicPartition partition) {
        var hanging = open(Map.of("bootstrap.servers", bootstrap, "transactional.id", partition.toString(),
            "transaction.timeout.ms", 900_000));
        hanging.initTransactions();
        hanging.beginTransaction();
        hanging.send(new ProducerRecord<>(partition.topic(), partition.partition(), null, VALUE));
        hanging.flush();
    }
}
