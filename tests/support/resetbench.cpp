// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/resetbench.h"

#include "core/remedy/offsets/followup.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/offsets/split.h"
#include "core/remedy/quarantine/skip.h"
#include "tests/support/assessing.h"

namespace lagwarden::testing {
namespace {

class InterruptedWriter : public ClusterWriter
{
public:
    InterruptedWriter(std::unique_ptr<ClusterWriter> real, InterruptedReader::Hooks hooks)
        : m_real(std::move(real))
        , m_hooks(std::move(hooks))
    {}

    Result<> connect(const QString &clusterId) override { return m_real->connect(clusterId); }

    std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &group, const Group &seen,
                 const std::map<TopicPartition, Commit> &commits) override
    {
        m_hooks.beforeWrite();
        const auto last =
            std::next(commits.begin(), qsizetype(std::min(commits.size(), m_hooks.maxPartitions)));
        auto replies = m_real->writeCommits(permit, group, seen, {commits.begin(), last});
        m_hooks.afterWrite();
        return replies;
    }

    std::vector<DeliveryResult> produce(const WritePermit &permit,
                                        const std::vector<Message> &messages) override
    {
        m_hooks.beforeProduce();
        std::vector<DeliveryResult> deliveries = m_real->produce(permit, messages);
        m_hooks.afterProduce();
        return deliveries;
    }

    WriteReply growTopic(const WritePermit &permit, const QString &topic, int total) override
    {
        return m_real->growTopic(permit, topic, total);
    }

    WriteReply configureTopic(const WritePermit &permit, const QString &topic,
                              const TopicSettings &settings) override
    {
        return m_real->configureTopic(permit, topic, settings);
    }

    WriteReply setProducerQuotas(const WritePermit &permit, int broker,
                                 const QuotaSettings &settings) override
    {
        return m_real->setProducerQuotas(permit, broker, settings);
    }

    WriteReply fenceProducer(const WritePermit &permit, const Transaction &transaction) override
    {
        return m_real->fenceProducer(permit, transaction);
    }

    WriteReply abortTransaction(const WritePermit &permit, const Transaction &transaction) override
    {
        m_hooks.beforeWrite();
        return m_real->abortTransaction(permit, transaction);
    }

    void disconnect() override { m_real->disconnect(); }

private:
    std::unique_ptr<ClusterWriter> m_real;
    InterruptedReader::Hooks m_hooks;
};

const Prerequisite *prerequisiteOf(const ResetTarget &target)
{
    return target.mode == ResetTarget::Skip    ? &skipCopy()
           : target.mode == ResetTarget::Split ? &catchUpGroup()
                                               : nullptr;
}

Approval fullApproval(const QByteArray &fingerprint, const QString &subject)
{
    return {.fingerprint = fingerprint,
            .unlocked = true,
            .operatorName = "operator",
            .reason = "a test",
            .answers = {{Question::SkipAgreedBy, "the owner"},
                        {Question::SkipMadeGood, "from the archive"},
                        {Question::Idempotent, "yes"},
                        {Question::CatchUpGroup, "yes"},
                        {Question::KeysMove, "yes"},
                        {Question::Downstream, "yes"}},
            .check = Approval::ByCode,
            .reviewer = "reviewer",
            .code = reviewCode(fingerprint, "reviewer"),
            .typedName = subject};
}

} // namespace

Result<ChangePtr> planRemedy(const QString &code, const TypedArguments &typed,
                             const PlanContext &context)
{
    const Remedy &remedy = *findRemedy(code);
    const Result<Arguments> arguments = Arguments::read(remedy.parameters, typed, true);
    const Result<ChangeRequest> request =
        arguments ? remedy.request(*arguments, context.path.profile()) : arguments.failure();
    return request ? request->plan(context) : request.failure();
}

ResetBench::ResetBench(const ClusterReader &reader, const QString &group, const Profile &profile)
    : path(reader, profile, {})
    , watch(group)
    , m_group(group)
{}

const Snapshot &ResetBench::read(const std::set<QString> &topics)
{
    watch.note(path.inspector().examine(m_group, topics, {}));
    return watch.latest();
}

Result<Preview> ResetBench::preview(ResetRequest request)
{
    request.group = m_group;
    request.scope.allCommitted = request.scope.topics.empty() && request.given.empty();
    return previewOf(request, read(request.topics()), path, prerequisiteOf(request.target));
}

Result<Preview> ResetBench::skip(const TopicPartition &partition, qint64 offset,
                                 const QString &deadLetters)
{
    return preview({.scope = {.topics = {{partition.topic, {partition.partition}}}},
                    .target = {.mode = ResetTarget::Skip,
                               .number = offset,
                               .source = deadLetters,
                               .keepsLocally = deadLetters.isEmpty()}});
}

QuarantineList ResetBench::quarantined()
{
    return *path.store<Quarantine>().list(
        *path.store<Quarantine>().withUnloggedSkips(path.audit()));
}

ResetPlan ResetBench::plan(const ResetTarget &target)
{
    const Result<Preview> made = preview({.target = target});
    if (!made)
        qFatal("No plan: %s", qPrintable(made.failure().text()));
    return made->plan;
}

Result<Preview> ResetBench::followUp(const QString &id, ResetTarget::Mode mode)
{
    const Result<ResetRequest> request =
        followUpRequest(*path.audit().find(id), mode, *path.audit().entries());
    return request ? preview(*request) : request.failure();
}

ChangeReport ResetBench::apply(const ResetPlan &plan, const Approval &approval, Millis quietTime)
{
    const OffsetChange change({plan}, prerequisiteOf(plan.target));
    return path.apply(*change.asSeenBy(watch, quietTime), approval);
}

Approval ResetBench::approvalOf(const ResetPlan &plan)
{
    return fullApproval(plan.fingerprint(), plan.group);
}

Approval ResetBench::approvalOf(const ChangePtr &change)
{
    return fullApproval(change->proposal().fingerprint, change->proposal().subject);
}

QString failedCodes(const Guards &guards)
{
    QStringList codes;
    for (const Guard &guard : guards) {
        if (guard.state != Guard::Pass)
            codes << guard.code;
    }
    return codes.join(' ');
}

QString spell(const Offsets &offsets)
{
    QStringList parts;
    for (const auto &[id, offset] : offsets)
        parts << nameOf(id) + '=' + QString::number(offset);
    return parts.join(' ');
}

InterruptedReader::InterruptedReader(const QString &bootstrap, Hooks hooks)
    : m_real(makeReader(targetAt(bootstrap)))
    , m_hooks(std::move(hooks))
{}

Snapshot InterruptedReader::sweep(const SweepScope &sweepScope, const std::stop_token &stop)
{
    return m_real->sweep(sweepScope, stop);
}

std::unique_ptr<ClusterInspector> InterruptedReader::makeInspector() const
{
    return m_real->makeInspector();
}

std::unique_ptr<ClusterWriter> InterruptedReader::makeWriter() const
{
    return std::make_unique<InterruptedWriter>(m_real->makeWriter(), m_hooks);
}

} // namespace lagwarden::testing
