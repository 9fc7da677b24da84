// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/change/parameters.h"

#include <QWidget>

namespace lagwarden {

/// A form with a field for each parameter of a remedy.
class ParameterForm : public QWidget
{
    Q_OBJECT

public:
    /// `cluster` supplies group and topic names for completion. It may be null.
    ParameterForm(std::vector<Parameter> parameters, const AssessmentPtr &cluster);

    void fill(const TypedArguments &typed);
    TypedArguments typed() const;

signals:
    void edited();

private:
    std::vector<Parameter> m_parameters;
    std::map<QString, QWidget *> m_fields;
};

} // namespace lagwarden
