#include "views/clusters/snapshotsaver.h"

#include "cluster/export/snapshotexport.h"

namespace claimboard::views {

SnapshotSaver::SnapshotSaver(cluster::Cluster& cluster, const QString& path)
    : QObject(&cluster)
    , m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly)) {
        QMetaObject::invokeMethod(
            this, [this] { finish(writeError()); }, Qt::QueuedConnection);
        return;
    }
    m_file.setPermissions(QSaveFile::ReadOwner | QSaveFile::WriteOwner);
    const auto write = [this](std::string_view text) -> Result<> {
        if (m_file.write(text.data(), std::ssize(text)) != std::ssize(text))
            return writeError();
        return {};
    };
    const bool isJson = path.endsWith(u".json", Qt::CaseInsensitive);
    cluster::exportSnapshot(cluster, isJson ? cluster::SnapshotFormat::Json : cluster::SnapshotFormat::Yaml, write,
                            this, [this](const Result<>& exported) { finish(exported); });
}

Error SnapshotSaver::writeError() const
{
    return {.category = Error::Category::Storage,
            .message = tr("%1 could not be written: %2").arg(m_file.fileName(), m_file.errorString()),
            .nextStep = tr("Check that its folder can be written and has room.")};
}

void SnapshotSaver::finish(const Result<>& exported)
{
    if (!exported)
        emit failed(exported.error());
    else if (!m_file.commit())
        emit failed(writeError());
    else
        emit saved();
    deleteLater();
}

} // namespace claimboard::views
