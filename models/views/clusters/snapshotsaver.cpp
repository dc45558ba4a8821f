#include "views/clusters/snapshotsaver.h"

#include "cluster/export/snapshotexport.h"

#include <QCoreApplication>

namespace claimboard::views {

SnapshotSaver::SnapshotSaver(cluster::Cluster& cluster, const QString& path)
    : QObject(&cluster)
    , m_file(path)
{
    // Its unfinished file has to go even if the program does not wait for the cluster.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &QObject::deleteLater);
    const auto write = [this](std::string_view text) { return m_file.write(text); };
    const bool isJson = path.endsWith(u".json", Qt::CaseInsensitive);
    cluster::exportSnapshot(cluster, isJson ? cluster::SnapshotFormat::Json : cluster::SnapshotFormat::Yaml, write,
                            this, [this](const Result<>& exported) { finish(exported); });
}

void SnapshotSaver::finish(const Result<>& exported)
{
    if (const Result<> committed = exported ? m_file.commit() : exported)
        emit saved();
    else
        emit failed(committed.error());
    deleteLater();
}

} // namespace claimboard::views
