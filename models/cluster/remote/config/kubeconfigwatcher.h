#pragma once

#include "cluster/remote/config/kubeconfig.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace claimboard::cluster {

/// Keeps a Kubeconfig up to date as its files are created, edited, replaced and removed.
///
/// While a file is empty or unreadable, as it is halfway through a save, the last good contexts stay.
class KubeconfigWatcher : public QObject
{
    Q_OBJECT

public:
    /// Reads the files at once.
    explicit KubeconfigWatcher(QString explicitFile = {}, KubeOverrides overrides = {}, QObject* parent = nullptr);

    /// Its `errors` are those of the latest reading, even where its contexts are older.
    const Kubeconfig& config() const { return m_config; }

signals:
    void changed();

private:
    void reload();
    void watchFiles();
    QByteArray fingerprint() const;

    QString m_explicitFile;
    KubeOverrides m_overrides;
    QStringList m_files;
    QByteArray m_fingerprint;
    Kubeconfig m_config;
    QFileSystemWatcher m_watcher{this};
    QTimer m_settle{this};
};

} // namespace claimboard::cluster
