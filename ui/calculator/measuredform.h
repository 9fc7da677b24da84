// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/workload.h"

#include <QWidget>

namespace lagwarden {

class InputField;

/// The calculator's starting values, from a live group or an example. Each can be typed over.
class MeasuredForm : public QWidget
{
    Q_OBJECT

public:
    explicit MeasuredForm(QWidget *parent = nullptr);

    void follow(const GroupLag &group);
    void followExample();
    void restore();

    /// Returns nothing while a field is missing or wrong.
    std::optional<Workload> workload();
    std::vector<InputField *> fields() const;
    /// Returns the seconds until data is lost if nothing changes.
    std::optional<double> loss(const Workload &workload) const;
    bool usesLowerBound() const;

signals:
    void changed();

private:
    std::optional<Workload> m_live;
    std::optional<Loss> m_liveLoss;
    bool m_rateIsLowerBound = false;
    InputField *m_backlog;
    InputField *m_production;
    InputField *m_hottest;
    InputField *m_consumerRate;
    InputField *m_consumers;
    InputField *m_partitions;
    InputField *m_retention;
    InputField *m_rebalance;
};

} // namespace lagwarden
