// SPDX-License-Identifier: GPL-3.0-or-later
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** What a group's application does with each record: it takes some time, or fails. */
final class Work {
    private static final Map<String, Work> BY_GROUP = new ConcurrentHashMap<>();

    /** Milliseconds for each record, by member. The key "*" stands for the others. */
    final Map<String, Double> millis = new ConcurrentHashMap<>(Map.of("*", 0.0));
    /** The next record of this partition fails, each time that it is read. */
    volatile int poisonedPartition = -1;
    /** One record in every so many fails. */
    volatile int failsEvery = 0;
    /** When the last partition to do so got from old records to a fresh one. */
    volatile long caughtUpAt = 0;
    private final Set<Integer> behind = ConcurrentHashMap.newKeySet();
    private volatile long poisonedOffset = -1;

    static Work of(String group) {
        return BY_GROUP.computeIfAbsent(group, name -> new Work());
    }

    void process(String member, int partition, long offset, long timestamp) {
        if (partition == poisonedPartition && poisonedOffset < 0)
            poisonedOffset = offset;
        if (partition == poisonedPartition && offset == poisonedOffset
                || failsEvery > 0 && offset % failsEvery == failsEvery - 1)
            throw new IllegalArgumentException("This record cannot be processed.");
        long began = System.nanoTime();
        for (long left = 1; left > 0; LockSupport.parkNanos(Math.min(left, 200_000_000)))
            left = began + (long) (millis.getOrDefault(member, millis.get("*")) * 1e6) - System.nanoTime();
        long now = System.currentTimeMillis();
        if (now - timestamp > 10_000)
            behind.add(partition);
        else if (now - timestamp < 500 && behind.remove(partition))
            caughtUpAt = now;
    }
}
