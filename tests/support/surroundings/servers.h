// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace lagwarden::testing {

/// A real Connect worker in distributed mode, on loopback. A failure is fatal.
class ConnectWorker
{
public:
    explicit ConnectWorker(const QString &bootstrap);
    ~ConnectWorker();

    QString url() const { return m_url; }
    /// Its tasks fail on a value that begins with BAD, until mend() is called for that connector.
    void addSink(const QString &name, const QString &topic, int tasks) const;
    void mend(const QString &name) const;
    /// The values that its tasks have taken.
    QStringList written(const QString &name) const;
    /// The connector's state and then its tasks', with spaces between.
    QString states(const QString &name) const;
    void pause(const QString &name) const;

private:
    QTemporaryDir m_folder;
    QString m_url;
    QProcess m_process;
};

/// A real kube-apiserver with its etcd, on loopback. No controller or kubelet runs, so a test
/// writes the pods itself. It puts kubectl on the PATH, with the contexts `admin` and `limited`,
/// whose namespace is `shop`. A failure is fatal.
class KubeApiServer
{
public:
    KubeApiServer();
    ~KubeApiServer();

    static bool isAvailable() { return !qEnvironmentVariableIsEmpty("LAGWARDEN_KUBERNETES"); }
    /// Runs as `admin`.
    static QString kubectl(const QString &arguments, const QString &input = {});

private:
    QTemporaryDir m_folder;
    QProcess m_etcd;
    QProcess m_server;
};

} // namespace lagwarden::testing
