// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/audit/repairdialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "ui/records/recordview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace lagwarden {
namespace {

/// toPlainText() would turn a no-break space into a plain one.
QByteArray exactText(const QPlainTextEdit *box)
{
    return box->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toUtf8();
}

} // namespace

RepairDialog::RepairDialog(ClusterConnection &connection, const Quarantined &entry,
                           const Record &record, QWidget *parent)
    : QDialog(parent)
    , m_connection(connection)
    , m_entry(entry)
    , m_models(new QComboBox)
    , m_key(makeCodeBox(Tr::tr("Key")))
    , m_value(makeCodeBox(Tr::tr("Value")))
    , m_example(makeCodeBox(Tr::tr("A neighbour's value, to compare with")))
    , m_problem(makeParagraph("alert"))
    , m_keep(makeButton(Tr::tr("Check and keep"), "primary"))
{
    setUpWindow(this, Tr::tr("Repair record %1").arg(entry.id));
    setWindowModality(Qt::WindowModal);
    m_models->setAccessibleName(Tr::tr("Write the value"));
    m_key->setFixedHeight(64);
    m_value->setPlaceholderText(Tr::tr("Reading…"));
    m_example->setReadOnly(true);
    m_problem->setObjectName("repairProblem");
    m_problem->hide();
    m_keep->setEnabled(false);
    QPushButton *discard = makeButton(Tr::tr("Discard the repair"));
    const auto captioned = [](QWidget *field, int share) {
        return makeColumn({.spacing = 4},
                          {makeLabel(field->accessibleName(), "secondary"), {field, share}});
    };
    makeColumn(
        {.owner = this, .margins = {16, 16, 16, 16}, .spacing = 10},
        {makeParagraph("secondary", Tr::tr("From %1. A replay sends the repaired record, and the "
                                           "original stays in the quarantine.")
                                        .arg(placeText(entry.origin))),
         captioned(m_key, 0),
         {makeRow({.spacing = 12}, {{captioned(m_value, 1), 1}, {captioned(m_example, 1), 1}}), 1},
         makeRow({.spacing = 8},
                 {makeLabel(m_models->accessibleName(), "secondary"), {m_models, 1}, Stretch{1}}),
         m_problem,
         makeRow({}, {discard, {makeDialogButtons(this, m_keep), 1}})});
    discard->setVisible(entry.isRepaired());
    resizeWithinScreen(this, {900, 620});

    m_keep->disconnect(this);
    connect(m_keep, &QPushButton::clicked, this, &RepairDialog::check);
    connect(discard, &QPushButton::clicked, this, [this] { keep({}); });
    connection.quarantineRecords().ask(
        [origin = entry.origin.partition, record](ClusterInspector &inspector, Decoder &decoder,
                                                  const std::stop_token &stop) {
            return RecordRepair::prepare(origin, record, inspector, decoder, stop);
        },
        this, [this](const RecordRepair &repair) { take(repair); });
}

void RepairDialog::take(const RecordRepair &repair)
{
    constexpr qsizetype maxEdited = 1'000'000;
    if (repair.draft(RecordPart::Value).size() + repair.draft(RecordPart::Key).size() > maxEdited)
        return showProblem(
            {Tr::tr("It is too large to edit here."), Tr::tr("Use lagwarden-cli repair.")});
    m_repair = repair;
    m_key->setPlainText(QString::fromUtf8(repair.draft(RecordPart::Key)));
    m_key->setPlaceholderText(Tr::tr("It stays as it is unless you type another."));
    m_value->setPlainText(QString::fromUtf8(repair.draft(RecordPart::Value)));
    m_value->setPlaceholderText(
        Tr::tr("None of it can be read. Copy the neighbour's value, and change that."));
    m_example->setPlainText(QString::fromUtf8(repair.example(RecordPart::Value).left(maxEdited)));
    for (const auto &[model, text] : repair.models())
        m_models->addItem(text, int(model));
    m_keep->setEnabled(true);
    m_value->setFocus();
}

/// A part that was not edited keeps its bytes, unless the value is all that can be meant: it may
/// only need writing with its neighbours' schema.
void RepairDialog::check()
{
    const bool isKeyEdited = m_key->document()->isModified();
    const bool writesValue =
        m_value->document()->isModified() || (!isKeyEdited && !m_value->document()->isEmpty());
    m_keep->setEnabled(false);
    m_connection.quarantineRecords().ask(
        [repair = *m_repair, key = isKeyEdited ? std::optional(exactText(m_key)) : std::nullopt,
         value = writesValue ? std::optional(exactText(m_value)) : std::nullopt,
         model = RecordRepair::Model(m_models->currentData().toInt())](
            ClusterInspector &, Decoder &decoder, const std::stop_token &) {
            return repair.apply(key, value, model, decoder);
        },
        this,
        [this](const Result<Record> &repaired) {
            if (repaired)
                keep(*repaired);
            else
                showProblem(repaired.failure());
        });
}

void RepairDialog::keep(const std::optional<Record> &repaired)
{
    m_connection.changeService().ask(
        [entry = m_entry, repaired, who = operatorName()](WritePath &path,
                                                          const std::stop_token &) {
            return path.store<Quarantine>().repair(entry, repaired, who);
        },
        this,
        [this](const Result<> &kept) {
            m_connection.changeService().readAudit();
            if (kept)
                accept();
            else
                showProblem(kept.failure());
        });
}

void RepairDialog::showProblem(const Failure &problem)
{
    showText(m_problem, printable(problem.text()));
    m_keep->setEnabled(m_repair.has_value());
}

} // namespace lagwarden
