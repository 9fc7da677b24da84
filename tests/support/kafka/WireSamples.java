// SPDX-License-Identifier: GPL-3.0-or-later
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.clients.consumer.internals.ConsumerProtocol;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.common.message.*;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.Message;
import org.apache.kafka.common.protocol.MessageUtil;
import org.apache.kafka.common.protocol.ObjectSerializationCache;
import org.apache.kafka.common.protocol.types.RawTaggedField;
import org.apache.kafka.coordinator.group.generated.*;

/** Has Apache's own classes write each message that Lagwarden encodes or decodes into a folder. */
public class WireSamples {
    static Path folder;
    static final Uuid ID = new Uuid(1, 2);

    public static void main(String[] arguments) throws Exception {
        folder = Path.of(arguments[0]);
        listing();
        descriptions();
        streams();
        shareOffsets();
        groupRecords();
    }

    static void write(String name, Message message, int oldest, int newest) throws Exception {
        for (short version = (short) oldest; version <= newest; ++version) {
            ObjectSerializationCache cache = new ObjectSerializationCache();
            ByteBuffer bytes = ByteBuffer.allocate(message.size(cache, version));
            message.write(new ByteBufferAccessor(bytes), cache, version);
            Files.write(folder.resolve(name + "-" + version), bytes.array());
        }
    }

    /** A record of __consumer_offsets is written as one byte with its key's length, its key and its value. */
    static void record(String name, ApiMessage key, ApiMessage value) throws Exception {
        byte[] keyBytes = MessageUtil.toCoordinatorTypePrefixedBytes(key);
        for (short version = value.lowestSupportedVersion(); version <= value.highestSupportedVersion(); ++version) {
            byte[] valueBytes = MessageUtil.toVersionPrefixedBytes(version, value);
            Files.write(folder.resolve("record-" + name + "-" + version),
                ByteBuffer.allocate(1 + keyBytes.length + valueBytes.length)
                    .put((byte) keyBytes.length).put(keyBytes).put(valueBytes).array());
        }
    }

    static void groupRecords() throws Exception {
        record("commit", new OffsetCommitKey().setGroup("g").setTopic("t").setPartition(3), new OffsetCommitValue()
            .setOffset(5_000_000_000L).setLeaderEpoch(2).setMetadata("m").setCommitTimestamp(99_000).setTopicId(ID));
        record("legacy", new LegacyOffsetCommitKey().setGroup("g").setTopic("t").setPartition(3),
            new LegacyOffsetCommitValue().setOffset(5_000_000_000L).setCommitTimestamp(99_000));
        byte[] assignment = Utils.toArray(ConsumerProtocol.serializeAssignment(
            new ConsumerPartitionAssignor.Assignment(List.of(new TopicPartition("t", 3)), ByteBuffer.allocate(5))));
        record("generation", new GroupMetadataKey().setGroup("g"), new GroupMetadataValue()
            .setProtocolType("consumer").setGeneration(7).setProtocol("range").setLeader(null).setMembers(List.of(
                new GroupMetadataValue.MemberMetadata().setMemberId("idle"),
                new GroupMetadataValue.MemberMetadata().setMemberId("m").setGroupInstanceId("i").setClientId("c")
                    .setClientHost("/h").setRebalanceTimeout(300_000).setSubscription(new byte[9]).setAssignment(assignment))));
        record("consumer-member", new ConsumerGroupMemberMetadataKey().setGroupId("g").setMemberId("m"),
            new ConsumerGroupMemberMetadataValue().setInstanceId("i").setRackId(null).setClientId("c").setClientHost("/h")
                .setSubscribedTopicNames(List.of("t", "u")).setSubscribedTopicRegex(null).setRebalanceTimeoutMs(300_000));
        record("streams-member", new StreamsGroupMemberMetadataKey().setGroupId("g").setMemberId("m"),
            new StreamsGroupMemberMetadataValue().setInstanceId("i").setClientId("c").setClientHost("/h")
                .setRebalanceTimeoutMs(300_000));
        record("consumer-assignment", new ConsumerGroupCurrentMemberAssignmentKey().setGroupId("g").setMemberId("m"),
            new ConsumerGroupCurrentMemberAssignmentValue().setAssignedPartitions(List.of(
                new ConsumerGroupCurrentMemberAssignmentValue.TopicPartitions().setTopicId(ID).setPartitions(List.of(3)))));
        record("streams-assignment", new StreamsGroupCurrentMemberAssignmentKey().setGroupId("g").setMemberId("m"),
            new StreamsGroupCurrentMemberAssignmentValue().setActiveTasks(List.of(
                new StreamsGroupCurrentMemberAssignmentValue.TaskIds().setSubtopologyId("0").setPartitions(List.of(3))
                    .setAssignmentEpochs(List.of(4)))));
        record("epoch", new ConsumerGroupMetadataKey().setGroupId("g"), new ConsumerGroupMetadataValue().setEpoch(4));
    }

    static ListGroupsResponseData.ListedGroup listed(String id, String protocol, String state, String type) {
        return new ListGroupsResponseData.ListedGroup()
            .setGroupId(id).setProtocolType(protocol).setGroupState(state).setGroupType(type);
    }

    static void listing() throws Exception {
        write("list-request", new ListGroupsRequestData(), 0, 5);
        write("list", new ListGroupsResponseData().setGroups(List.of(
            listed("", "", "Empty", "classic"),
            listed("\u8ba2\u5355", "consumer", "Assigning", "consumer"),
            listed("joins", "streams", "NotReady", "streams"),
            listed("queue", "share", "Stable", "share"),
            listed("workers", "connect", "Stable", "classic"),
            listed("x".repeat(300), "consumer", "Dreaming", "future"))), 0, 5);
    }

    static void descriptions() throws Exception {
        write("consumer-request", new ConsumerGroupDescribeRequestData().setGroupIds(List.of("g")), 0, 1);
        var owned = new ConsumerGroupDescribeResponseData.Assignment().setTopicPartitions(List.of(
            new ConsumerGroupDescribeResponseData.TopicPartitions()
                .setTopicId(ID).setTopicName("t").setPartitions(List.of(2, 0))));
        var member = new ConsumerGroupDescribeResponseData.Member().setMemberId("m").setInstanceId("i")
            .setRackId("r").setClientId("c").setClientHost("/h").setSubscribedTopicNames(List.of("t"))
            .setSubscribedTopicRegex("t.*").setAssignment(owned).setMemberType((byte) 1);
        member.unknownTaggedFields().add(new RawTaggedField(7, new byte[200]));
        write("consumer", new ConsumerGroupDescribeResponseData().setGroups(List.of(
            new ConsumerGroupDescribeResponseData.DescribedGroup().setGroupId("g")
                .setGroupState("Reconciling").setAssignorName("range")
                .setMembers(List.of(member, member)))), 0, 1);

        write("share-request", new ShareGroupDescribeRequestData().setGroupIds(List.of("g")), 1, 1);
        var shared = new ShareGroupDescribeResponseData.Member().setMemberId("m").setRackId("r")
            .setClientId("c").setClientHost("/h").setSubscribedTopicNames(List.of("t"))
            .setAssignment(new ShareGroupDescribeResponseData.Assignment().setTopicPartitions(List.of(
                new ShareGroupDescribeResponseData.TopicPartitions()
                    .setTopicId(ID).setTopicName("t").setPartitions(List.of(2, 0)))));
        write("share", new ShareGroupDescribeResponseData().setGroups(List.of(
            new ShareGroupDescribeResponseData.DescribedGroup().setGroupId("g").setGroupState("Stable")
                .setAssignorName("simple").setMembers(List.of(shared, shared)))), 1, 1);
    }

    static List<StreamsGroupDescribeResponseData.TaskIds> tasks(String subtopology, Integer... numbers) {
        return List.of(new StreamsGroupDescribeResponseData.TaskIds()
            .setSubtopologyId(subtopology).setPartitions(List.of(numbers)));
    }

    static void streams() throws Exception {
        write("streams-request", new StreamsGroupDescribeRequestData().setGroupIds(List.of("g")), 0, 0);
        var pairs = List.of(new StreamsGroupDescribeResponseData.KeyValue().setKey("k").setValue("v"));
        var offsets = List.of(new StreamsGroupDescribeResponseData.TaskOffset().setSubtopologyId("0"));
        var topology = new StreamsGroupDescribeResponseData.Topology().setSubtopologies(List.of(
            new StreamsGroupDescribeResponseData.Subtopology().setSubtopologyId("0")
                .setSourceTopics(List.of("t")).setRepartitionSinkTopics(List.of("sink"))
                .setStateChangelogTopics(List.of(new StreamsGroupDescribeResponseData.TopicInfo()
                    .setName("g-changelog").setTopicConfigs(pairs)))
                .setRepartitionSourceTopics(List.of(
                    new StreamsGroupDescribeResponseData.TopicInfo().setName("u-repartition")))));
        var member = new StreamsGroupDescribeResponseData.Member().setMemberId("m").setInstanceId("i")
            .setRackId("r").setClientId("c").setClientHost("/h").setProcessId("p")
            .setUserEndpoint(new StreamsGroupDescribeResponseData.Endpoint().setHost("h").setPort(80))
            .setClientTags(pairs).setTaskOffsets(offsets).setTaskEndOffsets(offsets)
            .setAssignment(new StreamsGroupDescribeResponseData.Assignment()
                .setActiveTasks(tasks("0", 2, 0)).setStandbyTasks(tasks("0", 1)).setWarmupTasks(tasks("0", 3)))
            .setTargetAssignment(new StreamsGroupDescribeResponseData.Assignment().setActiveTasks(tasks("0", 4)));
        write("streams", new StreamsGroupDescribeResponseData().setGroups(List.of(
            new StreamsGroupDescribeResponseData.DescribedGroup().setGroupId("g").setGroupState("Assigning")
                .setTopology(topology).setMembers(List.of(member, member)))), 0, 0);
    }

    static void shareOffsets() throws Exception {
        write("offsets-request", new DescribeShareGroupOffsetsRequestData().setGroups(List.of(
            new DescribeShareGroupOffsetsRequestData.DescribeShareGroupOffsetsRequestGroup()
                .setGroupId("g").setTopics(null))), 0, 1);
        write("offsets", new DescribeShareGroupOffsetsResponseData().setGroups(List.of(
            new DescribeShareGroupOffsetsResponseData.DescribeShareGroupOffsetsResponseGroup()
                .setGroupId("g").setTopics(List.of(
                    new DescribeShareGroupOffsetsResponseData.DescribeShareGroupOffsetsResponseTopic()
                        .setTopicName("t").setTopicId(ID).setPartitions(List.of(
                            start(0, 5_000_000_000L, 7, 0), start(1, -1, -1, 0), start(2, 0, 0, 5))))))), 0, 1);

        var topics = new AlterShareGroupOffsetsRequestData.AlterShareGroupOffsetsRequestTopicCollection();
        topics.add(new AlterShareGroupOffsetsRequestData.AlterShareGroupOffsetsRequestTopic()
            .setTopicName("t").setPartitions(List.of(
                new AlterShareGroupOffsetsRequestData.AlterShareGroupOffsetsRequestPartition()
                    .setPartitionIndex(1).setStartOffset(5_000_000_000L))));
        write("alter-request", new AlterShareGroupOffsetsRequestData().setGroupId("g").setTopics(topics), 0, 0);
        var results = new AlterShareGroupOffsetsResponseData.AlterShareGroupOffsetsResponseTopicCollection();
        results.add(new AlterShareGroupOffsetsResponseData.AlterShareGroupOffsetsResponseTopic()
            .setTopicName("t").setTopicId(ID).setPartitions(List.of(
                new AlterShareGroupOffsetsResponseData.AlterShareGroupOffsetsResponsePartition(),
                new AlterShareGroupOffsetsResponseData.AlterShareGroupOffsetsResponsePartition()
                    .setPartitionIndex(1).setErrorCode((short) 3).setErrorMessage("unknown"))));
        write("alter", new AlterShareGroupOffsetsResponseData().setResponses(results), 0, 0);
    }

    static DescribeShareGroupOffsetsResponseData.DescribeShareGroupOffsetsResponsePartition start(
            int partition, long offset, long lag, int error) {
        return new DescribeShareGroupOffsetsResponseData.DescribeShareGroupOffsetsResponsePartition()
            .setPartitionIndex(partition).setStartOffset(offset).setLag(lag).setErrorCode((short) error);
    }
}
