// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Each real shell, with the script that the program prints for it.
class Completion : public QObject
{
    Q_OBJECT

private slots:
    void offers_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("offer");
        for (const char *shell : {"bash", "zsh", "fish"}) {
            for (const auto &[line, offer] :
                 {std::pair("lagwarden-cli quar", "quarantine"),
                  {"lagwarden-cli reset --to-da", "--to-datetime"},
                  {"lagwarden-cli status --drill stuck", "stuck-partition"},
                  {"lagwarden --profile pro", "production"},
                  {"lagwarden --wa", "--wall"}})
                QTest::addRow("%s: %s", shell, line) << shell << line << offer;
        }
    }

    void offers()
    {
        QFETCH(QString, shell);
        QFETCH(QString, line);
        QFETCH(QString, offer);
        const QString home = freshHome();
        QVERIFY(ProfileStore().save({"production", {"kafka:9092"}}));
        const std::map<QString, QString> scripts{
            {"bash", R"sh(source <(lagwarden-cli completion bash); COMP_WORDS=($LINE)
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lagwarden; echo "${COMPREPLY[@]}")sh"},
            {"fish", R"sh(lagwarden-cli completion fish | source; complete -C $LINE | cut -f1)sh"},
            // zsh completes only on a terminal, so a second one is typed into.
            {"zsh", R"sh(zmodload zsh/zpty; zpty z zsh -f -i
                zpty -w z 'autoload compinit; compinit -u -D; source <(lagwarden-cli completion zsh); echo RE""ADY'
                zpty -r z seen '*READY*'
                zpty -w z "$LINE"$'\t\C-a''print -r -- FR""OM '$'\C-e'' T""O'
                zpty -r z seen '*FROM* TO*'
                seen=${${seen##*FROM }% TO*}; echo ${seen##* })sh"}};
        QProcess process;
        process.start("env", {"PATH=" + programPath({}) + ':' + qEnvironmentVariable("PATH"),
                              "HOME=" + home, "TERM=xterm", "LINE=" + line, shell, "-c",
                              scripts.at(shell)});
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.readAllStandardOutput().trimmed(), offer);
    }
};

LAGWARDEN_SUITE(Completion);
#include "tst_completion.moc"
