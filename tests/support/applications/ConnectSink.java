// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.connect.cli.ConnectStandalone;
import org.apache.kafka.connect.converters.ByteArrayConverter;
import org.apache.kafka.connect.runtime.Herder;
import org.apache.kafka.connect.sink.SinkConnector;
import org.apache.kafka.connect.sink.SinkRecord;
import org.apache.kafka.connect.sink.SinkTask;

/** A sink connector with three tasks, on one standalone worker that all such groups share. */
public class ConnectSink extends SinkConnector {
    private static final String GROUP_PREFIX = "connect-";
    private static Herder worker;
    private Map<String, String> settings;

    static synchronized AutoCloseable start(Member member) {
        if (worker == null) {
            worker = new ConnectStandalone().startConnect(Map.of(
                "bootstrap.servers", member.bootstrap(),
                "listeners", "http://127.0.0.1:0",
                "plugin.discovery", "service_load",
                "key.converter", ByteArrayConverter.class.getName(),
                "value.converter", ByteArrayConverter.class.getName(),
                "offset.storage.file.filename", System.getProperty("java.io.tmpdir") + "/offsets")).herder();
        }
        String name = member.group().substring(GROUP_PREFIX.length());
        worker.putConnectorConfig(name, Map.of("name", name, "connector.class", ConnectSink.class.getName(),
            "tasks.max", "3", "topics", String.join(",", member.topics())), false, ConnectSink::report);
        return () -> worker.deleteConnectorConfig(name, ConnectSink::report);
    }

    private static void report(Throwable failure, Object result) {
        if (failure != null)
            Applications.fail(failure);
    }

    public static class Task extends SinkTask {
        private Work work;

        @Override
        public void put(Collection<SinkRecord> records) {
            records.forEach(one -> work.process("*", one.kafkaPartition(), one.kafkaOffset(), one.timestamp()));
        }

        @Override public void start(Map<String, String> settings) { work = Work.of(GROUP_PREFIX + settings.get("name")); }
        @Override public void stop() {}
        @Override public String version() { return "1"; }
    }

    @Override public void start(Map<String, String> given) { settings = given; }
    @Override public List<Map<String, String>> taskConfigs(int count) { return Collections.nCopies(count, settings); }
    @Override public Class<Task> taskClass() { return Task.class; }
    @Override public ConfigDef config() { return new ConfigDef(); }
    @Override public void stop() {}
    @Override public String version() { return "1"; }
}
