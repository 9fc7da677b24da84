// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.connect.cli.ConnectStandalone;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListener;
import org.springframework.util.backoff.FixedBackOff;

/** DeadLetters BOOTSTRAP TOPIC reads the topic with Spring Kafka and with Connect, each with its dead-letter topic. */
public class DeadLetters {
    public static void main(String[] arguments) throws Exception {
        String bootstrap = arguments[0];
        String topic = arguments[1];
        var properties = new ContainerProperties(topic);
        properties.setMessageListener((MessageListener<byte[], byte[]>) DeadLetters::listen);
        var container = new KafkaMessageListenerContainer<>(new DefaultKafkaConsumerFactory<>(
            Map.<String, Object>of("bootstrap.servers", bootstrap, "group.id", "spring", "auto.offset.reset", "earliest", "fetch.max.wait.ms", 20),
            new ByteArrayDeserializer(), new ByteArrayDeserializer()), properties);
        var template = new KafkaTemplate<>(new DefaultKafkaProducerFactory<>(
            Map.<String, Object>of("bootstrap.servers", bootstrap), new ByteArraySerializer(), new ByteArraySerializer()));
        container.setCommonErrorHandler(new DefaultErrorHandler(new DeadLetterPublishingRecoverer(template), new FixedBackOff(0, 0)));
        container.start();

        String json = "org.apache.kafka.connect.json.JsonConverter";
        new ConnectStandalone().startConnect(Map.of("bootstrap.servers", bootstrap, "listeners", "http://127.0.0.1:0",
                "plugin.discovery", "service_load", "key.converter", json, "value.converter", json, "value.converter.schemas.enable", "false",
                "offset.storage.file.filename", System.getProperty("java.io.tmpdir") + "/offsets"))
            .herder().putConnectorConfig("sink", Map.of("name", "sink", "connector.class", Sink.class.getName(), "topics", topic,
                "errors.tolerance", "all", "errors.deadletterqueue.topic.name", topic + "-dlq",
                "errors.deadletterqueue.context.headers.enable", "true"), false, (failure, result) -> {});
        Thread.currentThread().join();
    }

    static void listen(ConsumerRecord<byte[], byte[]> one) {
        if (Integer.parseInt(new String(one.value())) < 0)
            throw new IllegalStateException("Order " + one.offset() + " has a negative amount");
    }

    public static class Sink extends org.apache.kafka.connect.sink.SinkConnector {
        public static class Task extends org.apache.kafka.connect.sink.SinkTask {
            @Override public void put(java.util.Collection<org.apache.kafka.connect.sink.SinkRecord> records) {}
            @Override public void start(Map<String, String> settings) {}
            @Override public void stop() {}
            @Override public String version() { return "1"; }
        }

        @Override public void start(Map<String, String> given) {}
        @Override public List<Map<String, String>> taskConfigs(int count) { return List.of(Map.of()); }
        @Override public Class<Task> taskClass() { return Task.class; }
        @Override public org.apache.kafka.common.config.ConfigDef config() { return new org.apache.kafka.common.config.ConfigDef(); }
        @Override public void stop() {}
        @Override public String version() { return "1"; }
    }
}
