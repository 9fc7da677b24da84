// SPDX-License-Identifier: GPL-3.0-or-later
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.connect.errors.ConnectException;
import org.apache.kafka.connect.sink.SinkConnector;
import org.apache.kafka.connect.sink.SinkRecord;
import org.apache.kafka.connect.sink.SinkTask;

/** Appends each value to a file. It fails on one that begins with BAD, unless FILE.mended exists. */
public class PickySink extends SinkConnector {
    private Map<String, String> settings;

    public static class Task extends SinkTask {
        private String file;

        @Override
        public void put(Collection<SinkRecord> records) {
            try {
                for (SinkRecord record : records) {
                    String value = String.valueOf(record.value());
                    if (value.startsWith("BAD") && !Files.exists(Path.of(file + ".mended")))
                        throw new NumberFormatException(value + " for jdbc:db://warehouse?password=made-up-75");
                    Files.writeString(Path.of(file), value + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                }
            } catch (IOException | NumberFormatException failure) {
                throw new ConnectException("The batch was not written.", failure);
            }
        }

        @Override public void start(Map<String, String> settings) { file = settings.get("file"); }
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
