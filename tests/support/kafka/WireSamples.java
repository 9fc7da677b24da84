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
        classicDescriptions();
        commits();
        topics();
        logOffsets();
        configs();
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

    static DescribeGroupsResponseData.DescribedGroup classic(String id, String protocol, byte[] assignment) {
        return new DescribeGroupsResponseData.DescribedGroup().setGroupId(id).setGroupState("Stable")
            .setProtocolType(protocol).setProtocolData("range").setMembers(List.of(
                new DescribeGroupsResponseData.DescribedGroupMember().setMemberId("idle"),
                new DescribeGroupsResponseData.DescribedGroupMember().setMemberId("m").setGroupInstanceId("i")
                    .setClientId("c").setClientHost("/h").setMemberMetadata(new byte[9]).setMemberAssignment(assignment)));
    }

    static void classicDescriptions() throws Exception {
        write("classic-request", new DescribeGroupsRequestData().setGroups(List.of("g")), 0, 5);
        byte[] assignment = Utils.toArray(ConsumerProtocol.serializeAssignment(new ConsumerPartitionAssignor.Assignment(
            List.of(new TopicPartition("t", 2), new TopicPartition("t", 0)))));
        var own = classic("g", "consumer", assignment);
        var reply = new DescribeGroupsResponseData().setGroups(List.of(
            new DescribeGroupsResponseData.DescribedGroup().setGroupId("secret").setErrorCode((short) 30),
            classic("workers", "connect", new byte[3]), classic("odd", "consumer", new byte[3]), own));
        write("classic", reply, 0, 2);
        own.setAuthorizedOperations(1 << 3 | 1 << 8); // Read and Describe.
        write("classic", reply, 3, 5);
    }

    static OffsetFetchRequestData.OffsetFetchRequestGroup fetched(String id) {
        return new OffsetFetchRequestData.OffsetFetchRequestGroup().setGroupId(id).setTopics(null);
    }

    static void commits() throws Exception {
        write("commits-request", new OffsetFetchRequestData().setGroupId("g").setTopics(null), 2, 7);
        write("commits-request", new OffsetFetchRequestData().setGroups(List.of(fetched("g"))), 8, 8);
        write("batch-request", new OffsetFetchRequestData().setGroups(List.of(fetched("g"), fetched(""))), 8, 8);
        write("commits", new OffsetFetchResponseData().setTopics(List.of(
            new OffsetFetchResponseData.OffsetFetchResponseTopic().setName("t").setPartitions(List.of(
                new OffsetFetchResponseData.OffsetFetchResponsePartition().setPartitionIndex(2).setErrorCode((short) 29),
                new OffsetFetchResponseData.OffsetFetchResponsePartition().setPartitionIndex(1).setCommittedOffset(-1).setMetadata(null),
                new OffsetFetchResponseData.OffsetFetchResponsePartition().setCommittedOffset(5_000_000_000L)
                    .setCommittedLeaderEpoch(4).setMetadata("m"))))), 2, 7);
        write("commits", new OffsetFetchResponseData().setGroups(List.of(
            new OffsetFetchResponseData.OffsetFetchResponseGroup().setGroupId("").setErrorCode((short) 16),
            new OffsetFetchResponseData.OffsetFetchResponseGroup().setGroupId("g").setTopics(List.of(
                new OffsetFetchResponseData.OffsetFetchResponseTopics().setName("t").setPartitions(List.of(
                    new OffsetFetchResponseData.OffsetFetchResponsePartitions().setPartitionIndex(2).setErrorCode((short) 29),
                    new OffsetFetchResponseData.OffsetFetchResponsePartitions().setPartitionIndex(1).setCommittedOffset(-1).setMetadata(null),
                    new OffsetFetchResponseData.OffsetFetchResponsePartitions().setCommittedOffset(5_000_000_000L)
                        .setCommittedLeaderEpoch(4).setMetadata("m"))))))), 8, 8);
    }

    static void topics() throws Exception {
        write("topics-request", new MetadataRequestData().setAllowAutoTopicCreation(false)
            .setTopics(List.of(new MetadataRequestData.MetadataRequestTopic().setName("t"))), 4, 12);
        var reply = new MetadataResponseData().setClusterId("c");
        reply.brokers().add(new MetadataResponseData.MetadataResponseBroker().setNodeId(7).setHost("h").setRack("r"));
        reply.topics().add(new MetadataResponseData.MetadataResponseTopic().setName("gone").setErrorCode((short) 3));
        reply.topics().add(new MetadataResponseData.MetadataResponseTopic().setName("t").setTopicId(ID).setPartitions(List.of(
            new MetadataResponseData.MetadataResponsePartition().setPartitionIndex(1).setErrorCode((short) 5).setLeaderId(-1)
                .setReplicaNodes(List.of(8)).setOfflineReplicas(List.of(8)),
            new MetadataResponseData.MetadataResponsePartition().setLeaderId(7).setReplicaNodes(List.of(7, 8, 9))
                .setIsrNodes(List.of(7, 9)))));
        write("topics", reply, 4, 12);
    }

    static ListOffsetsRequestData.ListOffsetsPartition asked(int partition, long time) {
        return new ListOffsetsRequestData.ListOffsetsPartition().setPartitionIndex(partition).setTimestamp(time);
    }

    static void logOffsets() throws Exception {
        write("ends-request", new ListOffsetsRequestData().setReplicaId(-1).setIsolationLevel((byte) 1).setTopics(List.of(
            new ListOffsetsRequestData.ListOffsetsTopic().setName("t").setPartitions(List.of(asked(0, -1), asked(2, -2))),
            new ListOffsetsRequestData.ListOffsetsTopic().setName("u").setPartitions(List.of(asked(1, 99_000))))), 2, 7);
        write("ends", new ListOffsetsResponseData().setTopics(List.of(
            new ListOffsetsResponseData.ListOffsetsTopicResponse().setName("t").setPartitions(List.of(
                new ListOffsetsResponseData.ListOffsetsPartitionResponse().setOffset(5_000_000_000L).setTimestamp(99_000),
                new ListOffsetsResponseData.ListOffsetsPartitionResponse().setPartitionIndex(2).setErrorCode((short) 6))))), 2, 7);
    }

    static DescribeConfigsResponseData.DescribeConfigsResourceResult setting(String name, String value, int source) {
        return new DescribeConfigsResponseData.DescribeConfigsResourceResult().setName(name).setValue(value)
            .setConfigSource((byte) source).setDocumentation(null).setSynonyms(List.of(
                new DescribeConfigsResponseData.DescribeConfigsSynonym().setName("log." + name).setValue("1")));
    }

    static DescribeConfigsResponseData.DescribeConfigsResult resource(int type, String name) {
        return new DescribeConfigsResponseData.DescribeConfigsResult().setResourceType((byte) type).setResourceName(name);
    }

    static void configs() throws Exception {
        write("configs-request", new DescribeConfigsRequestData().setResources(List.of(
            new DescribeConfigsRequestData.DescribeConfigsResource().setResourceType((byte) 2).setResourceName("t")
                .setConfigurationKeys(null))), 1, 4);
        write("retention-request", new DescribeConfigsRequestData().setResources(List.of(
            new DescribeConfigsRequestData.DescribeConfigsResource().setResourceType((byte) 4).setResourceName("7")
                .setConfigurationKeys(List.of("offsets.retention.minutes")))), 1, 4);
        write("configs", new DescribeConfigsResponseData().setResults(List.of(
            resource(2, "secret").setErrorCode((short) 29).setErrorMessage("denied"),
            resource(2, "t").setConfigs(List.of(setting("retention.ms", "60000", 1), setting("retention.bytes", "-1", 5),
                setting("cleanup.policy", "compact,delete", 4), setting("delete.retention.ms", "5000", 5), setting("a.secret", null, 5))),
            resource(4, "7").setConfigs(List.of(setting("offsets.retention.minutes", "120", 4))))), 1, 4);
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
