// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/awsiam.h"
#include "core/base/home.h"
#include "core/kafka/adminclient.h"
#include "core/profile/clientimport.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDateTime>

using namespace lagwarden;
using namespace lagwarden::testing;

/// All credentials are made up, and `aws` is a script of the test's own.
class AwsIam : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = freshHome();
        qputenv("PATH", m_folder.toUtf8() + ':' + m_path);
        for (const char *name : {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN",
                                 "AWS_REGION", "AWS_DEFAULT_REGION"})
            qunsetenv(name);
        installAws("echo 'The SSO session has expired' >&2; exit 255");
    }

    void cleanup() { qputenv("PATH", m_path); }

    /// The presigned URL in Amazon S3's guide to Signature Version 4.
    void publishedExample()
    {
        const QString url =
            aws::presign({"examplebucket.s3.amazonaws.com",
                          "/test.txt",
                          {},
                          "us-east-1",
                          "s3",
                          "UNSIGNED-PAYLOAD",
                          24h},
                         {"AKIAIOSFODNN7EXAMPLE", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"},
                         timeOf("2013-05-24T00:00:00Z"));
        QCOMPARE(url.section("X-Amz-Signature=", 1),
                 "aeeed9bbccd4d02ee5c0109b86d86835f995330da4c265957d157751f604d404");
    }

    /// The signature is the one that AWS's MSK signer for Python gives.
    void mskToken()
    {
        const Millis now = timeOf("2026-01-01T00:00:00Z");
        aws::Credentials credentials{"AKIDEXAMPLE", "made/up+secret", "made/up+session="};
        const aws::Token token = aws::mskToken("eu-west-1", credentials, now);
        const QString url = QByteArray::fromBase64(token.value, QByteArray::Base64UrlEncoding);
        QVERIFY(url.startsWith(
            "https://kafka.eu-west-1.amazonaws.com/?Action=kafka-cluster%3AConnect&"));
        QVERIFY2(url.contains("X-Amz-Signature="
                              "b877c3126eae1abff72cd0036f518eba0508c59599e7904040e41f9515f25b2f&"),
                 qPrintable(url));
        QCOMPARE(token.expiry, now + 15min);
        credentials.expiry = now + 2min;
        QCOMPARE(aws::mskToken("eu-west-1", credentials, now).expiry, now + 2min);
    }

    void region()
    {
        QCOMPARE(*aws::regionOf({}, {"b-1.shop.c2.kafka.us-gov-west-1.example:9098"}),
                 "us-gov-west-1");
        QCOMPARE(*aws::regionOf({{{"aws.region", "eu-west-3"}}},
                                {"boot-1.kafka-serverless.us-east-1.example:9098"}),
                 "eu-west-3");
        QVERIFY(!aws::regionOf({}, {"127.0.0.1:9098"}));
    }

    void environmentComesFirstUnlessAProfileIsNamed()
    {
        qputenv("AWS_ACCESS_KEY_ID", "AKIDEXAMPLE");
        qputenv("AWS_SECRET_ACCESS_KEY", "made-up");
        QCOMPARE(aws::credentialsOf({})->keyId, "AKIDEXAMPLE");
        QVERIFY(aws::credentialsOf({{{"aws.profile", "lapsed"}}})
                    .failure()
                    .what.contains("The SSO session has expired"));
    }

    void aRoleInTheClientFileIsAssumed()
    {
        installAws(
            R"sh(echo "$*" >"$0.role"; echo '{"Credentials":{"AccessKeyId":"ASIAROLE","SecretAccessKey":"made-up","SessionToken":"t"}}')sh");
        const ImportedClient file = *importClient(
            "security.protocol=SASL_SSL\nsasl.jaas.config=software.amazon.msk.auth.iam."
            "IAMLoginModule required "
            R"(awsRoleArn="arn:aws:iam::123456789012:role/msk/reader" awsStsRegion="eu-west-1" awsRoleExternalId="x:1";)",
            "f");
        QVERIFY(!file.blocker());
        QCOMPARE(aws::credentialsOf(file.access)->keyId, "ASIAROLE");
        QCOMPARE(
            contentOf(m_folder + "/aws.role"),
            "sts assume-role --output json --role-arn=arn:aws:iam::123456789012:role/msk/reader "
            "--role-session-name=lagwarden --external-id=x:1 --region=eu-west-1\n");
    }

    void tokenIsSignedAgainBeforeItExpires()
    {
        installAws(
            R"sh(echo "$*" >>"$0.calls"; printf '{"AccessKeyId":"AKIDEXAMPLE","SecretAccessKey":"made-up","Expiration":"%s"}' "$(date -u -d '3 seconds' -Iseconds)")sh");
        const Access access{{{"security.protocol", "sasl_ssl"},
                             {"sasl.mechanism", "OAUTHBEARER"},
                             {"aws.iam", "true"},
                             {"aws.profile", "brief"},
                             {"aws.region", "eu-west-1"}}};
        const auto client = kafka::AdminClient::open({{"127.0.0.1:1"}, access});
        QVERIFY(client);
        QTRY_VERIFY_WITH_TIMEOUT(
            contentOf(m_folder + "/aws.calls")
                    .count("configure export-credentials --format process --profile brief\n")
                >= 3,
            60'000);
        while ((*client)->serve(0ms)) {
        }
        QVERIFY2(!(*client)->noContact().what.contains("token"),
                 qPrintable((*client)->noContact().what));
    }

private:
    static Millis timeOf(const QString &text)
    {
        return Millis(QDateTime::fromString(text, Qt::ISODate).toMSecsSinceEpoch());
    }

    void installAws(const QByteArray &script) const
    {
        QVERIFY(writeFile(m_folder + "/aws", "#!/bin/sh\n" + script));
        QVERIFY(QFile::setPermissions(m_folder + "/aws",
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }

    QByteArray m_path = qgetenv("PATH");
    QString m_folder;
};

LAGWARDEN_SUITE(AwsIam);
#include "tst_awsiam.moc"
