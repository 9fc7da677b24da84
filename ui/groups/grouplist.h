// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/frame.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListView;
class QPushButton;

namespace lagwarden {

class GroupDelegate;
class LagModel;

/// Lists a cluster's groups, worst first. Its filter also takes the name of an unlisted group.
class GroupList : public QFrame
{
    Q_OBJECT

public:
    explicit GroupList(QWidget *parent = nullptr);

    void present(const AssessmentPtr &assessment, std::optional<Millis> staleFor,
                 const Series &selected);
    void focusFilter();
    void clearFilter();

signals:
    void chosen(const lagwarden::Series &series);
    void typedIn(const QString &group);

private:
    void refresh();
    void showChoice();
    void takeFilter();
    void chooseFirstOrTyped();

    AssessmentPtr m_assessment;
    Series m_selected;
    bool m_refreshing = false;
    QLineEdit *m_filter;
    QPushButton *m_overview;
    QLabel *m_count;
    QListView *m_view;
    QPushButton *m_lookUp;
    LagModel *m_model;
    GroupDelegate *m_delegate;
};

} // namespace lagwarden
