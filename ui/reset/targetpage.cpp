// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/targetpage.h"

#include "core/assessment/wording.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/reset/scopepage.h"
#include "ui/theme/layouts.h"
#include "ui/theme/timefield.h"
#include "ui/theme/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QRadioButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace lagwarden {
namespace {

constexpr int editedColumn = 2;

/// Takes each keystroke: a button takes no focus, so the last edit would otherwise be left out.
class EagerDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &) const override
    {
        auto *editor = new QLineEdit(parent);
        editor->setProperty("role", u"compact"_s);
        auto *self = const_cast<EagerDelegate *>(this);
        connect(editor, &QLineEdit::textEdited, self,
                [self, editor] { emit self->commitData(editor); });
        return editor;
    }
};

template<typename T>
Result<> store(T &field, const Result<T> &value)
{
    if (!value)
        return value.failure();
    field = *value;
    return {};
}

/// An empty field is not a mistake yet.
Result<qint64> numberIn(const QLineEdit *field)
{
    return field->text().trimmed().isEmpty() ? Failure() : parseOffset(field->text());
}

} // namespace

TargetPage::TargetPage(ChangeSession &session, const ScopePage &scope, std::function<Millis()> now)
    : StepPage(session, ChangeSession::Plan, Tr::tr("Target"))
    , m_scope(scope)
    , m_now(std::move(now))
    , m_choices(new QButtonGroup(this))
    , m_grid(new QGridLayout)
    , m_offset(makeField(Tr::tr("Offset"), u"48,129,224"_s))
    , m_shift(makeField(Tr::tr("Shift"), Tr::tr("-1000 goes back, 1 goes on")))
    , m_time(new TimeField(Tr::tr("Point in time"), m_now() - 5min))
    , m_ago(makeField(Tr::tr("How long ago"), u"15m, 1h30m"_s))
    , m_stood(new TimeField(Tr::tr("Time at which it stood"), m_now() - 5min))
    , m_file(makeField(Tr::tr("CSV file"), u"topic,partition,offset"_s))
    , m_otherGroup(new QComboBox)
    , m_edits(new QTableWidget(0, 3))
    , m_rewindOnly(
          new QCheckBox(Tr::tr("Rewind only: leave alone every partition that would not go back")))
    , m_reading(makeParagraph("accent"))
    , m_problem(makeParagraph("alert"))
{
    m_problem->setObjectName("targetProblem");
    m_otherGroup->setAccessibleName(Tr::tr("Other group"));
    m_otherGroup->setPlaceholderText(Tr::tr("Choose a group"));
    m_otherGroup->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString &group : scope.groups())
        m_otherGroup->addItem(printable(group).left(200), group);
    m_edits->setAccessibleName(Tr::tr("Targets by partition"));
    m_edits->setHorizontalHeaderLabels({Tr::tr("Partition"), Tr::tr("Current"), Tr::tr("Target")});
    m_edits->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_edits->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_edits->verticalHeader()->hide();
    m_edits->setShowGrid(false);
    m_edits->setItemDelegate(new EagerDelegate(m_edits));
    m_edits->setTabKeyNavigation(false);
    m_edits->setEditTriggers(QAbstractItemView::AllEditTriggers);

    addChoice(Earliest, Tr::tr("Earliest"), Tr::tr("Replays all that the log still holds."));
    addChoice(Latest, Tr::tr("Latest"), Tr::tr("Skips the whole backlog."));
    addChoice(Offset, Tr::tr("An offset"), Tr::tr("The same on every partition."), m_offset);
    addChoice(Shift, Tr::tr("Shift by"), Tr::tr("From each commit, as the preview finds it."),
              m_shift);
    addChoice(Time, Tr::tr("A point in time"), Tr::tr("The first record written at or after it."),
              m_time);
    addChoice(Ago, Tr::tr("Some time ago"), Tr::tr("The first record written since then."), m_ago);
    addChoice(Stood, Tr::tr("Where it stood at"),
              Tr::tr("Its commits at that time. Use this if it was already behind."), m_stood);
    addChoice(File, Tr::tr("A CSV file"), Tr::tr("A backup, or an export by Apache's tool."),
              makeFileField());
    addChoice(OtherGroup, Tr::tr("Another group's"), Tr::tr("Copies that group's commits."),
              m_otherGroup);
    addChoice(Edited, Tr::tr("Edit each partition"), Tr::tr("Type the offsets into a table."));
    m_grid->setHorizontalSpacing(16);
    m_grid->setColumnMinimumWidth(1, 400);
    m_grid->setColumnStretch(2, 1);
    m_grid->addWidget(m_edits, 0, 2, Edited + 1, 1);
    setFocusProxy(m_choices->button(Earliest));

    auto *form =
        makeColumn({}, {m_grid, Gap{8}, m_rewindOnly, Gap{6}, m_reading, m_problem, Stretch{}});
    makeColumn({.owner = this}, {makeScrolling(form)});

    for (const auto &[field, choice] :
         {std::pair(m_offset, Offset), {m_shift, Shift}, {m_ago, Ago}, {m_file, File}})
        connect(field, &QLineEdit::textChanged, this, [this, choice] { choose(choice); });
    connect(m_time, &TimeField::edited, this, [this] { choose(Time); });
    connect(m_stood, &TimeField::edited, this, [this] { choose(Stood); });
    connect(m_otherGroup, &QComboBox::activated, this, [this] { choose(OtherGroup); });
    connect(m_edits, &QTableWidget::itemChanged, this, &TargetPage::takeEdit);
    connect(m_choices, &QButtonGroup::idClicked, this, &TargetPage::takeEdit);
    takeEdit();
}

void TargetPage::addChoice(Choice choice, const QString &name, const QString &meaning,
                           QWidget *field)
{
    auto *button = new QRadioButton(name);
    button->setAccessibleDescription(meaning);
    m_choices->addButton(button, choice);
    QLabel *label = makeParagraph("secondary", meaning);
    m_meanings.push_back(label);
    m_grid->setRowMinimumHeight(choice, 35);
    m_grid->addWidget(button, choice, 0);
    if (field)
        m_grid->addWidget(field, choice, 1);
    m_grid->addWidget(label, choice, 2);
}

QWidget *TargetPage::makeFileField()
{
    QPushButton *browse = makeButton(Tr::tr("Open…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Open offsets"), WritePath::backupDirectory(),
                                         Tr::tr("Offsets (*.csv *.tsv *.txt);;All files (*)"));
        if (!path.isEmpty())
            m_file->setText(QDir::toNativeSeparators(path));
    });
    auto *row = new QWidget;
    makeRow({.owner = row}, {{m_file, 1}, browse});
    return row;
}

StepPage::Heading TargetPage::heading() const
{
    return {Tr::tr("Choose where they go"),
            Tr::tr("The next step is a dry run, which is safe on a running group.")};
}

QString TargetPage::note() const
{
    if (!m_session.offsets())
        return {};
    const ResetPlan &plan = m_session.offsets()->plan();
    return targetText(plan.target).remove(formatLocal(plan.plannedAt, u"yyyy-MM-dd "_s));
}

void TargetPage::enter()
{
    const QString &group = m_session.watch().name();
    const std::vector<TopicPartition> partitions = m_scope.ticked();
    const Snapshot &snapshot = m_session.watch().latest();
    if (std::tie(group, partitions) == std::tie(m_group, m_partitions)
        && !m_problem->text().isEmpty())
        return; // It has come back to show what is wrong.
    const QSignalBlocker quiet(m_edits);
    if (std::tie(group, partitions) != std::tie(m_group, m_partitions))
        m_edits->setRowCount(0);
    m_group = group;
    m_partitions = partitions;
    m_edits->setRowCount(int(partitions.size()));
    for (int row = 0; const TopicPartition &id : partitions) {
        const std::optional<Commit> commit = readableCommit(snapshot, group, id);
        for (int column = 0;
             const QString &text : {nameOf(id), commit ? offsetText(*commit) : unknownMark}) {
            auto *item = new QTableWidgetItem(text);
            item->setFlags(Qt::ItemIsEnabled);
            m_edits->setItem(row, column++, item);
        }
        if (!m_edits->item(row, editedColumn))
            m_edits->setItem(row, editedColumn, new QTableWidgetItem);
        ++row;
    }
    takeEdit();
}

void TargetPage::chooseOffset(qint64 offset)
{
    m_offset->setText(QString::number(offset));
}

void TargetPage::choose(Choice choice)
{
    m_choices->button(choice)->setChecked(true);
    takeEdit();
}

void TargetPage::takeEdit()
{
    const bool isEditing = m_choices->checkedId() == Edited;
    m_edits->setVisible(isEditing);
    for (QWidget *meaning : m_meanings)
        meaning->setVisible(!isEditing);

    const Result<ResetRequest> read = requestWithoutFile();
    m_problem->setText(read ? QString() : read.failure().text());
    const bool isTimed = read
                         && (read->target.mode == ResetTarget::Time
                             || read->target.mode == ResetTarget::PastPosition);
    showText(m_reading, isTimed     ? inBothZones(read->target.time - read->target.time % 1s)
                        : isEditing ? Tr::tr("A partition with no target stays as it is.")
                                    : QString());
    emit edited();
}

Result<> TargetPage::readEdits(ResetRequest &request) const
{
    for (int row = 0; const TopicPartition &id : m_partitions) {
        const QString text = m_edits->item(row++, editedColumn)->text().trimmed();
        if (text.isEmpty())
            continue;
        const Result<qint64> offset = parseOffset(text);
        if (!offset)
            return Failure{nameOf(id) + Tr::tr(": ") + offset.failure().what,
                           offset.failure().next};
        if (text.startsWith(u'+') || *offset < 0)
            return Failure{Tr::tr("%1: type the offset itself, not a shift.").arg(nameOf(id))};
        request.given[id] = {*offset};
    }
    return request.given.empty() ? Failure() : Result<>();
}

Result<> TargetPage::readChoice(ResetRequest &request) const
{
    ResetTarget &target = request.target;
    switch (m_choices->checkedId()) {
    case Offset:
        return store(target.number, numberIn(m_offset));
    case Shift:
        return store(target.number, numberIn(m_shift));
    case Time:
        return store(target.time, m_time->time());
    case Ago: {
        const Result<Millis> span =
            m_ago->text().trimmed().isEmpty() ? Failure() : parseDuration(m_ago->text());
        return span ? store(target.time, Result(m_now() - *span)) : span.failure();
    }
    case Stood:
        return store(target.time, m_stood->time());
    case File:
        return m_file->text().trimmed().isEmpty() ? Failure() : Result<>();
    case OtherGroup:
        target.source = m_otherGroup->currentData().toString();
        return target.source.isEmpty() ? Failure() : Result<>();
    case Edited:
        return readEdits(request);
    default:
        return {};
    }
}

Result<ResetRequest> TargetPage::requestWithoutFile() const
{
    using Mode = ResetTarget::Mode;
    constexpr std::array modes{Mode::Earliest,   Mode::Latest, Mode::Offset,       Mode::Shift,
                               Mode::Time,       Mode::Time,   Mode::PastPosition, Mode::File,
                               Mode::OtherGroup, Mode::Edited};
    if (m_choices->checkedId() < 0)
        return Failure();
    ResetRequest request{.group = m_group,
                         .target = {.mode = modes.at(m_choices->checkedId()),
                                    .rewindOnly = m_rewindOnly->isChecked()}};
    for (const TopicPartition &id : m_partitions)
        request.scope.topics[id.topic].insert(id.partition);
    if (const Result<> read = readChoice(request); !read)
        return read.failure();
    return request;
}

bool TargetPage::goOn()
{
    Result<ResetRequest> request = requestWithoutFile();
    const Result<> given = !request ? request.failure()
                           : request->target.mode == ResetTarget::File
                               ? request->giveFile(m_file->text().trimmed())
                               : Result<>();
    if (given)
        m_session.preview(requestFor(*request));
    else
        m_problem->setText(given.failure().text());
    return bool(given);
}

} // namespace lagwarden
