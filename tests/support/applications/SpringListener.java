// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.annotation.EnableKafka;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.retrytopic.RetryTopicConfiguration;
import org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.util.backoff.FixedBackOff;

/** A Spring Kafka application with one listener. */
public class SpringListener {
    enum Failures { SKIPPED, RETRIED_FOR_EVER, SENT_TO_RETRY_TOPICS }

    @Configuration(proxyBeanMethods = false)
    @EnableKafka
    static class Enabled {}

    private final Member member;

    SpringListener(Member member) {
        this.member = member;
    }

    public String topic() {
        return member.topics().get(0);
    }

    @KafkaListener(topics = "#{__listener.topic()}")
    public void listen(ConsumerRecord<byte[], byte[]> one) {
        member.work().process(member.name(), one.partition(), one.offset(), one.timestamp());
    }

    static AutoCloseable start(Member member, Failures failures) {
        var factory = new ConcurrentKafkaListenerContainerFactory<byte[], byte[]>();
        factory.setConsumerFactory(new DefaultKafkaConsumerFactory<>(
            member.with(Map.of("group.id", member.group())), new ByteArrayDeserializer(), new ByteArrayDeserializer()));
        if (failures == Failures.RETRIED_FOR_EVER)
            factory.setCommonErrorHandler(
                new DefaultErrorHandler(new FixedBackOff(1000, FixedBackOff.UNLIMITED_ATTEMPTS)));
        var context = new AnnotationConfigApplicationContext();
        context.register(Enabled.class);
        context.registerBean("kafkaListenerContainerFactory", ConcurrentKafkaListenerContainerFactory.class,
            () -> factory);
        if (failures == Failures.SENT_TO_RETRY_TOPICS) {
            var template = new KafkaTemplate<>(new DefaultKafkaProducerFactory<>(
                member.with(Map.of()), new ByteArraySerializer(), new ByteArraySerializer()));
            context.registerBean(KafkaAdmin.class, () -> new KafkaAdmin(member.with(Map.of())));
            context.registerBean(ThreadPoolTaskScheduler.class);
            context.registerBean(RetryTopicConfiguration.class,
                () -> RetryTopicConfigurationBuilder.newInstance().create(template));
        }
        context.registerBean(SpringListener.class, () -> new SpringListener(member));
        context.refresh();
        return context;
    }
}
