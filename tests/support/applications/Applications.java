// SPDX-License-Identifier: GPL-3.0-or-later
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * Runs real applications and their producers, as told on standard input, until that ends. Each line is
 * a group, a command and its arguments. One group's commands run in order.
 */
public class Applications {
    /** How a group's members are made, and what they read. */
    record Deployment(String client, List<String> topics, int partitions, Map<String, String> settings) {
        List<TopicPartition> partitionsMatching(String number) {
            return topics.stream()
                .flatMap(topic -> IntStream.range(0, partitions).mapToObj(one -> new TopicPartition(topic, one)))
                .filter(one -> number.equals("*") || one.partition() == Integer.parseInt(number)).toList();
        }
    }

    private static final PrintStream ANSWERS = System.out;
    private static final Map<String, Deployment> DEPLOYMENTS = new ConcurrentHashMap<>();
    private static final Map<String, AutoCloseable> RUNNING = new ConcurrentHashMap<>();
    private static String bootstrap;
    private static Producers producers;

    public static void main(String[] arguments) throws Exception {
        System.setOut(System.err);
        bootstrap = arguments[0];
        producers = new Producers(bootstrap);
        Map<String, ExecutorService> queues = new HashMap<>();
        new BufferedReader(new InputStreamReader(System.in)).lines().map(line -> List.of(line.split(" ")))
            .forEach(words -> queues.computeIfAbsent(words.get(0), group -> Executors.newSingleThreadExecutor())
                .execute(() -> orFail(() -> obey(words.get(0), words.get(1), words.subList(2, words.size())))));
        Runtime.getRuntime().halt(0);
    }

    static void fail(Throwable failure) {
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    private static void orFail(AutoCloseable action) {
        try {
            action.close();
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    private static void obey(String group, String command, List<String> words) throws Exception {
        Deployment deployment = DEPLOYMENTS.get(group);
        switch (command) {
            case "deploy" -> DEPLOYMENTS.put(group, new Deployment(words.get(0), List.of(words.get(1).split(",")),
                Integer.parseInt(words.get(2)), new HashMap<>()));
            case "set" -> deployment.settings().put(words.get(0), words.get(1));
            case "start" -> {
                for (String name : words)
                    RUNNING.put(group + " " + name, start(deployment.client(), new Member(
                        bootstrap, group, name, deployment.topics(), Map.copyOf(deployment.settings()))));
            }
            case "stop" -> words.stream().map(name -> RUNNING.remove(group + " " + name))
                .map(member -> CompletableFuture.runAsync(() -> orFail(member), task -> new Thread(task).start()))
                .toList().forEach(CompletableFuture::join);
            case "rate" -> {
                List<TopicPartition> partitions = deployment.partitionsMatching(words.get(0));
                partitions.forEach(one -> producers.rates.put(one, Double.parseDouble(words.get(1)) / partitions.size()));
            }
            case "burst" -> deployment.partitionsMatching("*")
                .forEach(one -> producers.send(one, Integer.parseInt(words.get(0)) / deployment.partitions()));
            case "open-transaction" -> producers.leaveTransactionOpen(deployment.partitionsMatching(words.get(0)).get(0));
            case "work" -> Work.of(group).millis.put(words.get(0), Double.parseDouble(words.get(1)));
            case "poison" -> Work.of(group).poisonedPartition = Integer.parseInt(words.get(0));
            case "fail-every" -> Work.of(group).failsEvery = Integer.parseInt(words.get(0));
            case "reset" -> reset(group, deployment, words.get(0).equals("latest") ? OffsetSpec.latest() : OffsetSpec.earliest());
            case "tell" -> ANSWERS.println(group + " " + Work.of(group).caughtUpAt);
            default -> throw new IllegalArgumentException(command);
        }
    }

    private static AutoCloseable start(String client, Member member) throws Exception {
        return switch (client) {
            case "java" -> new PlainConsumer(member);
            case "spring" -> SpringListener.start(member, SpringListener.Failures.SKIPPED);
            case "spring-blocking" -> SpringListener.start(member, SpringListener.Failures.RETRIED_FOR_EVER);
            case "spring-retry-topics" -> SpringListener.start(member, SpringListener.Failures.SENT_TO_RETRY_TOPICS);
            case "streams" -> StreamsClient.start(member);
            case "connect" -> ConnectSink.start(member);
            case "flink" -> FlinkJob.start(member);
            default -> throw new IllegalArgumentException(client);
        };
    }

    private static void reset(String group, Deployment deployment, OffsetSpec target) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", bootstrap))) {
            Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
            deployment.partitionsMatching("*").forEach(one -> asked.put(one, target));
            Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
            admin.listOffsets(asked).all().get().forEach((one, found) -> offsets.put(one, new OffsetAndMetadata(found.offset())));
            admin.alterConsumerGroupOffsets(group, offsets).all().get();
        }
    }
}
