// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/report/account.h"

/// The parts of a postmortem that only people can write.
namespace lagwarden {

struct JudgementField
{
    QString name; ///< The field is stored under this name.
    QString title;
    QString prompt;
};

inline constexpr QLatin1StringView impactField("impact");
inline constexpr QLatin1StringView directCauseField("direct_cause");
inline constexpr QLatin1StringView rootCauseField("root_cause");
inline constexpr QLatin1StringView compensationField("compensation");
inline constexpr QLatin1StringView actionsField("actions");

const std::vector<JudgementField> &judgementFields();

struct FollowUp
{
    enum State { Suggested, Open, Done };

    QString action;
    QString owner;
    QString date;
    State state = Suggested;
};

QString wordFor(FollowUp::State state);

/// Gives the follow-ups that people have listed or, until they do, suggests some for what was
/// missing.
std::vector<FollowUp> followUpsOf(const Account &account);
QJsonValue followUpsJson(const std::vector<FollowUp> &followUps);

Event fieldEvent(const QString &name, const QJsonValue &value, const QString &who);

} // namespace lagwarden
