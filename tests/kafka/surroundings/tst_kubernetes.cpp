// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/surroundings/servers.h"
#include "tests/support/surroundings/staging.h"

#include <future>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Real consumers, and a real kube-apiserver on which their pods are staged. No pod runs.
class Kubernetes : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        if (!KubeApiServer::isAvailable())
            QSKIP("NOT TESTED ON KUBERNETES: LAGWARDEN_KUBERNETES is not set.");
        m_server.emplace();
        // These are the rights that the manual lists.
        kubectl(
            "create -f -",
            R"({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "limited"}, "rules": [
            {"apiGroups": ["", "apps"], "resources": ["pods", "replicasets", "controllerrevisions"], "verbs": ["list"]},
            {"apiGroups": [""], "resources": ["pods", "pods/log"], "verbs": ["get"]},
            {"apiGroups": [""], "resources": ["pods/eviction"], "verbs": ["create"]},
            {"apiGroups": ["apps"], "resources": ["deployments", "statefulsets"], "verbs": ["get"]},
            {"apiGroups": ["apps"], "resources": ["deployments/scale", "statefulsets/scale"], "verbs": ["get", "update"]},
            {"apiGroups": ["autoscaling", "keda.sh"], "resources": ["horizontalpodautoscalers", "scaledobjects"], "verbs": ["list"]}]})");
        kubectl("create rolebinding limited --role=limited --user=limited");
    }
    void cleanup()
    {
        if (m_server)
            kubectl("delete pods,pdb,hpa --all --force");
    }
    void cleanupTestCase() { m_server.reset(); }

    void aCrashingPodIsCitedAlsoOnceItsMemberHasGone()
    {
        const ResetStage stage("crashing");

        addDeployment("crashing", 2);
        addPod("crashing-a", "ReplicaSet/crashing-1", "127.0.0.1");
        addPod("crashing-b", "ReplicaSet/crashing-1", "198.51.100.2", true);
        addPod("bystander", "ReplicaSet/other-1", "198.51.100.3", true);
        std::optional<PacedConsumers> member(std::in_place, stage.bootstrap,
                                             ConsumerPlan{"crashing", {"crashing"}});
        QVERIFY(Watcher(stage.bootstrap).untilStable("crashing", 1));
        for (const bool hasMember : {true, false}) {
            const CliRun status = run({"status", "--group", "crashing", "--json"});
            const QJsonObject finding = findingIn(status, "crashing", "member-restarting");
            QVERIFY2(finding["summary"] == "Pod crashing-b keeps restarting: OOMKilled",
                     qPrintable(status.out + status.err));
            for (const char *cited :
                 {"registry.example/app:2", "CrashLoopBackOff", "Restarts: 7", "exit code 137"})
                VERIFY_HAS(finding["evidence"].toString(), cited);
            const QJsonArray pods = status.group("crashing").value("pods").toArray();
            QCOMPARE(pods.size(), 2);
            QCOMPARE(pods[1]["owner"], "crashing");
            QCOMPARE(pods[1]["members"].toArray().size(), hasMember ? 1 : 0);
            member.reset();
            QVERIFY(Watcher(stage.bootstrap).until("crashing", [](const GroupLag &group) {
                return group.members.empty();
            }));
        }
    }

    void onePodIsEvictedAndNoneIsGuessed()
    {
        const ResetStage stage("evicted");
        const PacedConsumers member(stage.bootstrap, {"evicted", {"evicted"}});
        QVERIFY(Watcher(stage.bootstrap).untilStable("evicted", 1));
        addDeployment("evicted", 2);
        addPod("evicted-a", "ReplicaSet/evicted-1", "127.0.0.1");
        addPod("evicted-b", "ReplicaSet/evicted-1", "127.0.0.1");
        const QStringList restart{"restart-member", "--group", "evicted", "--member", "c-1"};
        VERIFY_HAS(run(restart + aloneOn("evicted")).err, "More than one pod fits");
        setStatus("evicted-b", "198.51.100.2", false);
        const QString preview = run(restart).out;
        VERIFY_HAS(preview, QRegularExpression("Context +limited +namespace shop"));

        kubectl("create poddisruptionbudget evicted --selector=app=staged --min-available=2");
        kubectl(
            R"(patch pdb evicted --subresource=status --type=merge -p {"status":{"observedGeneration":1,"disruptionsAllowed":0,"currentHealthy":2,"desiredHealthy":2,"expectedPods":2}})");
        const CliRun refused = run(restart + aloneOn("evicted"));
        VERIFY_EXIT(refused, 3);
        VERIFY_HAS(refused.out, "disruption budget");
        kubectl("delete pdb evicted");
        const CliRun evicted = run(restart + aloneOn("evicted"));
        VERIFY_EXIT(evicted, 0);
        QCOMPARE(kubectl("get pods -o name"), "pod/evicted-b");
    }

    void aStatefulSetIsScaledUnlessAnAutoscalerWouldUndoIt()
    {
        const ResetStage stage("stateful");
        const KafkaHandle member = openKafka(RD_KAFKA_CONSUMER, stage.bootstrap,
                                             {{"group.id", "stateful"},
                                              {"group.instance.id", "stateful-0"},
                                              {"enable.auto.commit", "false"}});
        const kafka::PartitionList topics(rd_kafka_topic_partition_list_new(1));
        rd_kafka_topic_partition_list_add(topics.get(), "stateful", RD_KAFKA_PARTITION_UA);
        rd_kafka_subscribe(member.get(), topics.get());
        QVERIFY(Watcher(stage.bootstrap).untilStable("stateful", 1));
        kubectl("create -f -", workloadJson("StatefulSet", "stateful", 1));
        addPod("stateful-0", "StatefulSet/stateful", "198.51.100.9");
        const QStringList scale =
            QStringList{"scale", "--group", "stateful", "--to", "3"} + aloneOn("stateful");

        kubectl("autoscale statefulset stateful --max=5");
        VERIFY_HAS(run(scale).err, "HorizontalPodAutoscaler stateful");
        kubectl("delete hpa stateful");
        kubectl(
            "create -f -",
            R"({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "scaledobjects.keda.sh"},
            "spec": {"group": "keda.sh", "scope": "Namespaced", "names": {"plural": "scaledobjects", "kind": "ScaledObject"}, "versions": [{"name": "v1alpha1",
            "served": true, "storage": true, "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}}}]}})");
        kubectl("wait --for=condition=Established crd/scaledobjects.keda.sh");
        kubectl(
            "create -f -",
            R"({"apiVersion": "keda.sh/v1alpha1", "kind": "ScaledObject", "metadata": {"name": "by-lag"},
            "spec": {"scaleTargetRef": {"kind": "StatefulSet", "name": "stateful"}}})");
        VERIFY_HAS(run(scale).err, "ScaledObject by-lag would undo it");
        QCOMPARE(replicasOf("statefulset/stateful"), "1");

        kubectl("annotate scaledobject by-lag autoscaling.keda.sh/paused=true");
        const CliRun scaled = run(scale);
        VERIFY_EXIT(scaled, 0);
        QCOMPARE(replicasOf("statefulset/stateful"), "3");
        const CliRun undone =
            run(QStringList{"undo", scaled.json()["id"].toString()} + aloneOn("stateful"));
        VERIFY_EXIT(undone, 0);
        QCOMPARE(replicasOf("statefulset/stateful"), "1");
    }

    void aResetStopsAndStartsTheDeploymentWithNoRunbook()
    {
        ResetStage stage("deployed");
        std::optional<PacedConsumers> member(std::in_place, stage.bootstrap,
                                             ConsumerPlan{"deployed", {"deployed"}});
        QVERIFY(Watcher(stage.bootstrap).untilStable("deployed", 1));
        addDeployment("deployed", 2);
        addPod("deployed-a", "ReplicaSet/deployed-1", "127.0.0.1");
        const QStringList reset{"reset",       "--group", "deployed",      "--all-topics",
                                "--to-offset", "70",      "--run-commands"};
        VERIFY_HAS(run(reset).out, "in context limited and namespace shop");

        std::future<CliRun> running = std::async([&] { return run(reset + soloOn("deployed")); });
        QTRY_COMPARE_WITH_TIMEOUT(replicasOf("deployment/deployed"), "0", 60'000);
        kubectl("delete pod deployed-a --force"); // The test stands in for the controller and the
                                                  // kubelet.
        member.reset();
        const CliRun done = running.get();
        VERIFY_EXIT(done, 0);
        QCOMPARE(stage.commits(), "70 70 70");
        QCOMPARE(replicasOf("deployment/deployed"), "2");
    }

    void withoutRightsLagIsStillRead()
    {
        const ResetStage stage("denied");
        const CliRun status =
            run({"status", "--group", "denied", "--kube-namespace", "default", "--json"});
        QCOMPARE(status.group("denied").value("backlog"), 180);
        VERIFY_HAS(status.err, "cannot list resource \"pods\"");
    }

private:
    static QString kubectl(const QString &arguments, const QString &input = {})
    {
        return KubeApiServer::kubectl(arguments, input);
    }
    static QString replicasOf(const QString &workload)
    {
        return kubectl("get " + workload + " -o jsonpath={.spec.replicas}");
    }

    static QString ownedBy(const QString &owner)
    {
        return owner.isEmpty()
                   ? owner
                   : QString(
                         R"(, "ownerReferences": [{"apiVersion": "apps/v1", "kind": "%1", "name": "%2", "uid": "1", "controller": true}])")
                         .arg(owner.section('/', 0, 0), owner.section('/', 1));
    }

    static QString workloadJson(const QString &kind, const QString &name, int replicas,
                                const QString &owner = {})
    {
        return QString(
                   R"({"apiVersion": "apps/v1", "kind": "%1", "metadata": {"name": "%2"%3}, "spec": {"replicas": %4,
            "selector": {"matchLabels": {"app": "staged"}}, "template": {"metadata": {"labels": {"app": "staged"}},
            "spec": {"containers": [{"name": "app", "image": "registry.example/app:2"}]}}}})")
            .arg(kind, name, ownedBy(owner), QString::number(replicas));
    }

    static void addDeployment(const QString &name, int replicas)
    {
        kubectl("create -f -",
                workloadJson("Deployment", name, replicas)
                    + workloadJson("ReplicaSet", name + "-1", replicas, "Deployment/" + name));
    }

    static void setStatus(const QString &pod, const QString &address, bool crashes)
    {
        const QString state =
            !crashes
                ? QString(R"("restartCount":0,"state":{"running":{}})")
                : QString(
                      R"("restartCount":7,"state":{"waiting":{"reason":"CrashLoopBackOff"}},"lastState":{"terminated":{"reason":"OOMKilled","exitCode":137,"finishedAt":"%1"}})")
                      .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
        kubectl(
            "patch pod " + pod + " --subresource=status --type=merge -p "
            + QString(
                  R"({"status":{"phase":"Running","podIP":"%1","podIPs":[{"ip":"%1"}],"conditions":[{"type":"Ready","status":"%2"}],)"
                  R"("containerStatuses":[{"name":"app","image":"registry.example/app:2","imageID":"","ready":true,%3}]}})")
                  .arg(address, crashes ? "False" : "True", state));
    }

    static void addPod(const QString &name, const QString &owner, const QString &address,
                       bool crashes = false)
    {
        kubectl(
            "create -f -",
            QString(
                R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "%1", "labels": {"app": "staged"}%2},
            "spec": {"containers": [{"name": "app", "image": "registry.example/app:2"}]}})")
                .arg(name, ownedBy(owner)));
        setStatus(name, address, crashes);
    }

    static CliRun run(const QStringList &arguments)
    {
        return runCli(
            arguments
            + QStringList{"-b", KafkaCluster::shared().bootstrap(), "--kube-context", "limited"});
    }

    std::optional<KubeApiServer> m_server;
};

LAGWARDEN_LONG_SUITE(Kubernetes);

#include "tst_kubernetes.moc"
