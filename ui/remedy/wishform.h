// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/remedy/cures/wishes.h"

#include <QWidget>

namespace lagwarden {

/// A field for each wish of a remedy.
class WishForm : public QWidget
{
    Q_OBJECT

public:
    /// The cluster's groups and topics complete what is typed. It may be null.
    WishForm(std::vector<Wish> wishes, const AssessmentPtr &cluster);

    void fill(const TypedWishes &typed);
    Result<QJsonObject> asked() const;

signals:
    void edited();

private:
    std::vector<Wish> m_wishes;
    std::map<QString, QWidget *> m_fields;
};

} // namespace lagwarden
