// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/remedy/session/auditviews.h"
#include "tests/support/laptop.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Three computers, each with its own copy of the team folder, and a sync program at its worst.
class TeamMerging : public QObject
{
    Q_OBJECT

    struct Team
    {
        explicit Team(quint32 seed)
            : random(seed)
        {
            for (const char *name : {"first", "second", "third"})
                laptops.push_back(std::make_unique<Laptop>(name, sharedFolder()));
        }

        int below(qsizetype bound) { return random.bounded(int(bound)); }
        Laptop &anyone() { return *laptops.at(size_t(below(3))); }
        /// The clocks are hours apart, and two things often happen in one millisecond.
        Millis someTime() { return began + (below(3) - 1) * 5h + below(3) * 1ms; }

        void workOnIncident(Laptop &laptop)
        {
            const std::vector<IncidentPtr> known = laptop.incidents();
            if (known.empty() || below(25) == 0) {
                laptop.declare("Late", someTime());
                return;
            }
            const QString item = below(2) == 0 ? "scope" : "rates";
            const QString text = QString::number(++count);
            const Events choices{
                {.code = events::note, .values = {{"text", text}}},
                {.code = events::confirmed, .values = {{"item", item}, {"text", text}}},
                {.code = events::notApplicable, .values = {{"item", item}, {"text", text}}},
                {.code = events::itemReopened, .values = {{"item", item}, {"text", text}}},
                {.code = events::assigned, .values = {{"item", item}, {"to", text}}},
                {.code = events::edited, .values = {{"severity", 1 + below(4)}, {"title", text}}},
                {.code = events::resolved,
                 .values = {{"end", qint64((began + count * 1s).count())}}},
                {.code = events::reopened, .values = {{"text", text}}},
                {.code = events::deploy, .group = "g", .values = {{"text", text}}}};
            Event event = choices.at(size_t(below(std::ssize(choices))));
            event.at = someTime();
            if (event.code != events::deploy && below(2) == 0)
                event.order = someTime();
            laptop.enter(known.at(size_t(below(std::ssize(known))))->id, event);
            ++entered;
        }

        void workOnAudit(Laptop &laptop)
        {
            AuditLog &audit = laptop.audit();
            const std::vector<AuditEntry> known = *audit.entries();
            const AuditEntry *other =
                known.empty() ? nullptr : &known.at(size_t(below(std::ssize(known))));
            if (other && below(2) == 0) {
                const AuditEvent found{.outcome = Outcome::Partial, .recovered = true};
                AuditEvent event = other->isUnsettled() && !other->isOwn ? found
                                   : below(2) == 0 ? AuditEvent{Outcome::Dismissed}
                                                   : AuditEvent{Outcome::Ended};
                event.at = someTime();
                event.who = QString::number(++count);
                QVERIFY(audit.append(other->id, event));
                return;
            }
            // One computer's own changes are in the order of its clock.
            const Millis skew = 5h * (laptop.who.size() % 2) - 2h * (laptop.who == "third");
            ++count;
            AuditEntry entry = resetEntry(QString("%1").arg(count, 8, 16, QChar('0')),
                                          began + skew + count * 1s, laptop.who);
            if (other && below(2) == 0) {
                entry.kind = "undo";
                entry.follows = other->id;
            }
            QVERIFY(audit.begin(entry));
            // Its outcome may reach the others late, and after they have asked the cluster.
            laptop.sync();
            QVERIFY(audit.append(entry.id, {below(4) == 0 ? Outcome::Partial : Outcome::Applied}));
            ++changes;
        }

        /// Delivers one file: whole, cut short, with a hole, as an older version, or as a copy.
        void deliverBadly()
        {
            Laptop &from = anyone();
            const Laptop &to = anyone();
            const QFileInfoList files = QDir(from.ownFolder()).entryInfoList({"*.jsonl"});
            if (files.isEmpty())
                return;
            QString path = files.at(below(files.size())).filePath();
            std::vector<QByteArray> &seen = versions[path];
            seen.push_back(contentOf(path));
            QByteArray content =
                below(3) == 0 ? seen.at(size_t(below(std::ssize(seen)))) : seen.back();
            const int way = below(5);
            if (way == 0)
                content.truncate(below(content.size() + 1));
            else if (way == 1 && &from != &to && content.size() > 200)
                content.replace(below(content.size() - 100), 100, QByteArray(100, '\0'));
            else if (way == 2)
                path.insert(path.size() - 6, QString(" (conflicted copy %1)").arg(below(2)));
            put(path.replace(from.folder, to.folder), content);
        }

        void deliverAll()
        {
            for (const auto &from : laptops) {
                from->sync();
                for (const QFileInfo &file : QDir(from->ownFolder()).entryInfoList({"*.jsonl"})) {
                    for (const auto &to : laptops)
                        put(file.filePath().replace(from->folder, to->folder),
                            contentOf(file.filePath()));
                }
            }
            for (const auto &laptop : laptops)
                laptop->sync();
        }

        /// Each version gets a time of its own, however quickly the test runs.
        void put(const QString &path, const QByteArray &content)
        {
            QDir().mkpath(QFileInfo(path).path());
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            file.write(content);
            QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(++count),
                                     QFile::FileModificationTime));
        }

        QRandomGenerator random;
        std::vector<std::unique_ptr<Laptop>> laptops;
        std::map<QString, std::vector<QByteArray>> versions;
        Millis began = Instant::now().utc;
        int count = 0;
        qsizetype entered = 0;
        size_t changes = 0;
    };

    static QStringList stateOf(Laptop &laptop)
    {
        QStringList lines;
        for (const IncidentPtr &incident : laptop.incidents()) {
            QJsonObject state = detailsJson(*incident);
            for (const auto &[key, item] : incident->items)
                state[key] =
                    item.assignee + ' '
                    + (item.answer ? item.answer->who + item.answer->values["text"].toString()
                                   : "open");
            state["notes"] = laptop.notes(incident->id);
            lines << incident->id + QJsonDocument(state).toJson(QJsonDocument::Compact);
        }
        const std::vector<AuditEntry> log = *laptop.audit().entries();
        for (const AuditEntry &entry : log) {
            QJsonObject json = auditJson(entry);
            json.remove("own");
            json["in_effect"] = isInEffect(entry, log);
            lines << QJsonDocument(json).toJson(QJsonDocument::Compact);
        }
        return lines;
    }

private slots:
    void allEndEqualWithNothingLost_data()
    {
        QTest::addColumn<quint32>("seed");
        const quint32 seeds = qEnvironmentVariable("LAGWARDEN_SEEDS", "8").toUInt();
        for (quint32 seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void allEndEqualWithNothingLost()
    {
        const QFETCH(quint32, seed);
        Team team(seed);
        for (int step = 0; step < 250; ++step) {
            const int kind = team.below(10);
            if (kind < 3)
                team.workOnIncident(team.anyone());
            else if (kind < 4)
                team.workOnAudit(team.anyone());
            else if (kind < 6)
                team.anyone().sync();
            else
                team.deliverBadly();
        }
        team.deliverAll();

        const QStringList expected = stateOf(*team.laptops.front());
        team.laptops.push_back(std::make_unique<Laptop>("newcomer", team.laptops.front()->folder));
        for (const auto &laptop : team.laptops) {
            QCOMPARE(stateOf(*laptop), expected);
            qsizetype entered = 0;
            for (const IncidentPtr &incident : laptop->incidents())
                entered += std::ssize(incident->journal) - 2; // A declaration brings a checklist.
            QCOMPARE(entered, team.entered);
            QCOMPARE(laptop->audit().entries()->size(), team.changes);
        }
    }

    void whatSomeoneDoesAfterSeeingAnEditWinsOverAClockThatIsAhead()
    {
        Laptop first("first", sharedFolder());
        const QString id = first.declare("Late");
        const Millis tomorrow = Instant::now().utc + 24h;
        first.enter(id, {.at = tomorrow,
                         .code = events::edited,
                         .values = {{"severity", 1}, {"title", "Very late"}},
                         .order = tomorrow});
        first.sync();
        Laptop second("second", first.folder);
        second.enter(id, {.code = events::edited, .values = {{"severity", 3}}});
        second.sync();
        first.sync();
        for (Laptop *laptop : {&first, &second}) {
            QCOMPARE(laptop->incident(id)->severity, 3);
            QCOMPARE(laptop->incident(id)->title, "Very late");
        }
    }
};

LAGWARDEN_SUITE(TeamMerging);

#include "tst_teammerging.moc"
