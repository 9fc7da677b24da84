// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/teamreview.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString requestStateKind = u"review"_s;

} // namespace

TeamState ReviewRequest::state() const
{
    return {
        requestStateKind,
        id,
        {{u"cluster_id"_s, clusterId}, {u"who"_s, who}, {u"reason"_s, reason}, {u"plan"_s, plan}}};
}

std::vector<ReviewRequest> reviewRequestsIn(const std::vector<TeamState> &states)
{
    std::vector<ReviewRequest> requests;
    for (const auto &[kind, id, body, isOwn, seenAt] : states) {
        if (kind == requestStateKind && !isOwn)
            requests.push_back({id, body[u"cluster_id"].toString(), body[u"who"].toString(),
                                body[u"reason"].toString(), body[u"plan"].toObject()});
    }
    return requests;
}

ReviewAnswer ReviewAnswer::in(const TeamRecord &record)
{
    return {record.subject, record.body[u"reviewer"].toString(), record.body[u"code"].toString(),
            record.body[u"comment"].toString()};
}

TeamRecord ReviewAnswer::record() const
{
    return {recordKind,
            request,
            Instant::now().utc,
            {{u"reviewer"_s, reviewer}, {u"code"_s, code}, {u"comment"_s, comment}}};
}

QString ReviewAnswer::text() const
{
    const QString verdict =
        (approves() ? Tr::tr("%1 has approved it.") : Tr::tr("%1 has declined."))
            .arg(shortened(reviewer, 60));
    return comment.isEmpty() ? verdict : verdict + u' ' + shortened(comment, 300);
}

} // namespace lagwarden
