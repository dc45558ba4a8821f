#include "cluster/remote/config/kubeconfigwatcher.h"

#include "base/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace claimboard::cluster {

KubeconfigWatcher::KubeconfigWatcher(QString explicitFile, KubeOverrides overrides, QObject* parent)
    : QObject(parent)
    , m_explicitFile(std::move(explicitFile))
    , m_overrides(std::move(overrides))
    , m_files(Kubeconfig::searchPath(m_explicitFile))
{
    // One save is several events. They do not restart the timer, since a busy folder would then hold it off.
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(150));
    const auto schedule = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, schedule);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, schedule);
    connect(&m_settle, &QTimer::timeout, this, &KubeconfigWatcher::reload);
    reload();
}

void KubeconfigWatcher::reload()
{
    watchFiles();
    if (const QByteArray now = fingerprint(); std::exchange(m_fingerprint, now) == now)
        return;

    Kubeconfig loaded = Kubeconfig::load(m_explicitFile, m_overrides);
    const bool isMidSave = std::ranges::any_of(
        m_config.files, [&](const QString& file) { return !loaded.files.contains(file) && QFileInfo::exists(file); });
    if (isMidSave)
        m_config.errors = std::move(loaded.errors);
    else
        m_config = std::move(loaded);
    emit changed();
}

void KubeconfigWatcher::watchFiles()
{
    // A file that is replaced drops out of the watcher, and a new one shows only in the nearest folder that exists.
    for (const QString& file : std::as_const(m_files)) {
        QString folder = QFileInfo(file).path();
        while (!QFileInfo::exists(folder) && !QDir(folder).isRoot())
            folder = QFileInfo(folder).path();
        m_watcher.addPath(folder);
        if (QFileInfo(file).isFile())
            m_watcher.addPath(file);
    }
}

QByteArray KubeconfigWatcher::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& file : m_files) {
        hash.addData(file.toUtf8());
        // Reading a pipe, as in --kubeconfig <(...), would use it up.
        if (!QFileInfo(file).isFile())
            continue;
        const Result<std::string> text = readFile(file, kubeconfigFileLimit);
        hash.addData(text ? QByteArray::fromStdString(*text + '\n') : QByteArray());
    }
    return hash.result();
}

} // namespace claimboard::cluster
