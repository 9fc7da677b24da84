// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One instance of an application, with the only settings that are not its client's defaults. */
record Member(String bootstrap, String group, String name, List<String> topics, Map<String, String> settings) {
    Map<String, Object> with(Map<String, ?> more) {
        Map<String, Object> all = new HashMap<>(more);
        all.put("bootstrap.servers", bootstrap);
        settings.forEach((key, value) -> all.put(key, value.replace("{member}", name)));
        return all;
    }

    Work work() {
        return Work.of(group);
    }
}
