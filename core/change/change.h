// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/auditlog.h"
#include "core/cluster/clusterwriter.h"
#include "core/store/positions.h"

#include <QPromise>
#include <atomic>
#include <stop_token>

namespace lagwarden {

class Change;
class WritePath;

/// A change never alters once it is made, so threads can share it.
using ChangePtr = std::shared_ptr<const Change>;

/// A plan in words, the same in the window, on the command line and in the audit log.
struct PlanSummary
{
    struct Figure
    {
        QString label;
        QString value;
        QString caption;
    };

    QString title;
    QString action; ///< The text of the button that applies it.
    std::vector<Figure> figures;
    std::vector<Notice> cautions;
    std::vector<std::pair<QString, QString>> commands; ///< Each is a heading and a command line.
    std::set<Question> questions;
    QString afterwards; ///< What the operator should know once it is applied.
    qint64 recordsToSend = 0;
};

/// What a planner has at hand, on the write path's thread.
struct PlanContext
{
    WritePath &path;
    AssessmentPtr fresh; ///< The latest poll. Null when there is none, or it is stale.
    std::stop_token stop;
    std::optional<Position> position; ///< See ChangeRequest::positionAt.
};

/// What the operator asks for, checked as far as can be without the cluster.
struct ChangeRequest
{
    QString group; ///< Empty for a change that is not to one group.
    /// The dry run. It blocks, and fails where the change would do harm or nothing.
    std::function<Result<ChangePtr>(const PlanContext &)> plan;
    /// Set if the planner needs to know where the history has the group at this UTC time.
    std::optional<Millis> positionAt;
};

/// Lets another thread stop a long write, and see how far it has come.
struct WriteProgress
{
    std::stop_source stop;
    std::atomic<qint64> recordsSent = 0;
    QPromise<void> write; ///< It is started once nothing can refuse the change any more.
};

/// What a change has at hand once its guards have passed.
struct WriteJob
{
    const WritePermit &permit;
    ClusterWriter &writer;
    WritePath &path;
    const AuditEntry &entry;
    const std::stop_token &stop;
    std::atomic<qint64> &recordsSent;
};

/// What has followed from a change, in words.
struct Sequel
{
    QString text;
    bool isOver = false;
    bool hasFailed = false;
};

/// The two ways to go on from a change in the audit log.
enum class FollowUpKind { Undo, Finish };

/// The exact plan of one change to a cluster, with the code that checks and writes it. Calls that
/// take the write path block, and are for its thread.
class Change : public std::enable_shared_from_this<Change>
{
public:
    struct Checked
    {
        ChangePtr change;
        Guards guards;
    };
    /// A file from which a person could put things back without Lagwarden.
    struct Backup
    {
        QByteArray content;
        QString suffix;
    };

    virtual ~Change() = default;

    virtual Proposal proposal() const = 0;
    /// The summary's cautions come with the most serious first.
    virtual PlanSummary summary() const = 0;
    /// The plan as saved files and the audit log have it.
    virtual QJsonObject json() const = 0;
    virtual Backup backup() const = 0;

    /// Reads the cluster afresh, and says whether the plan still holds.
    virtual Guards check(WritePath &path, const std::stop_token &stop) const = 0;
    /// The last check. It also gives the change as that check found it, which is the one to write.
    virtual Checked checkBeforeWrite(WritePath &path, const std::stop_token &stop) const
    {
        return {shared_from_this(), check(path, stop)};
    }
    /// Makes the change, and reads the cluster back to learn the outcome.
    virtual AuditEvent write(const WriteJob &job) const = 0;
    /// Finds out what became of a write that was interrupted. Empty while that cannot be told.
    virtual std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                            const std::stop_token &stop) const = 0;
    /// Plans the undo, or the rest, of this change, which `entry` records.
    virtual Result<ChangePtr> followUp(const AuditEntry &entry, FollowUpKind kind,
                                       const PlanContext &context) const = 0;
    /// What a poll shows of its effect, where there is something to see.
    virtual std::optional<Sequel> sequelIn(const Assessment &, const AuditEntry &) const
    {
        return {};
    }
};

template<typename Plan>
Result<ChangePtr> changeOf(Plan plan)
{
    return ChangePtr(std::make_shared<Plan>(std::move(plan)));
}

/// How long a plan, and so an approval of it, can be used.
constexpr Millis planLifetime = 4h;

} // namespace lagwarden
