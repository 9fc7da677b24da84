// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lagwarden {

class RecordView;
class SearchBar;
class Segments;

/// Shows a partition's records from a chosen offset or a sample of its keys, a search's results,
/// or why dead letters failed.
class RecordsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RecordsPanel(QWidget *parent = nullptr);

    /// Reads records again only if the group or the cluster has changed.
    void present(ClusterConnection *connection, const QString &group);
    void showRecords(const TopicPartition &partition);
    void showKeys(const TopicPartition &partition);
    void copy() const;
    QSize minimumSizeHint() const override;

signals:
    /// Asks for a skip or a reset, with this record as its target.
    void changeWanted(const QString &remedy, const lagwarden::TopicPartition &partition,
                      qint64 offset);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    enum Mode { Records, Search, Keys, DeadLetters };

    const GroupLag *group() const;
    const PartitionLag *chosenRow() const;
    void listPartitions();
    void choose(const TopicPartition &partition, Mode mode);
    void startOver(bool seeksSuspect = true);
    void readTyped();
    bool begin(const QString &status);
    void take(const RecordPage &page);
    void take(const KeySample &sample);
    void sayWhatIsShown();
    void offerChanges();
    void say(const QString &status);

    QPointer<ClusterConnection> m_connection;
    QString m_group;
    std::vector<TopicPartition> m_listed;
    Mode m_mode = Records;
    std::optional<qint64> m_firstShown; ///< It is empty unless a page of records is on show.
    std::optional<qint64> m_nextOffset;
    Segments *m_modes;
    QComboBox *m_partitions;
    QLineEdit *m_offset;
    QPushButton *m_fromCommit;
    QPushButton *m_next;
    QPushButton *m_toSuspect;
    QLabel *m_status;
    RecordView *m_view;
    SearchBar *m_search;
    QWidget *m_browseRow;
    QWidget *m_fields = nullptr;
    QGridLayout *m_tools = nullptr;
    QLabel *m_place;
    QPushButton *m_skip;
    QPushButton *m_reset;
};

} // namespace lagwarden
