#include "ui/shell/snapshotfiles.h"

#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/theme.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/snapshotsaver.h"

#include "views/clusters/clusterfiles.h"
#include <QAction>
#include <QMimeData>
#include <QPointer>
#include <QWidget>
#include <QtEvents>

namespace claimboard::ui {

namespace {

class SnapshotFiles : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(SnapshotFiles)

public:
    explicit SnapshotFiles(Context& context)
        : QObject(&context)
        , m_context(context)
    {
        context.actions().add(QStringLiteral("snapshot.open"), tr("Open Snapshot…"), Qt::CTRL | Qt::Key_O, [this] {
            chooseFilesToOpen(m_context.window(), tr("Open Snapshot"), fileFilter(),
                              [this](const QStringList& paths) { open(paths); });
        });
        context.actions().add(QStringLiteral("snapshot.save"), tr("Save Snapshot…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                              [this] { chooseWhereToSave(); });
        context.window()->setAcceptDrops(true);
        context.window()->installEventFilter(this);

        connect(&context.clusters(), &views::ClusterSet::opened, this, &SnapshotFiles::followLoading);
        for (cluster::Cluster* cluster : context.clusters().all())
            followLoading(cluster);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                paths.append(url.toLocalFile());
        }
        if (paths.isEmpty())
            return false;
        // A move would have the file manager delete the original.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            QMetaObject::invokeMethod(
                this, [this, paths] { open(paths); }, Qt::QueuedConnection);
        return true;
    }

private:
    static QString fileFilter() { return tr("Snapshots (*.yaml *.yml *.json);;All files (*)"); }

    void open(const QStringList& paths)
    {
        // A file that is open already is replaced, so the user is asked about its drafts first.
        m_context.go({views::page::overview}, [this, paths](Page*) { m_context.catalog().openFiles(paths); });
    }

    void followLoading(cluster::Cluster* cluster)
    {
        if (!views::isFromFiles(*cluster) || cluster->status().state != cluster::Status::State::Syncing)
            return;
        auto* loading = new QObject(this);
        const auto move = m_context.showProgress(loading, tr("Reading %1…").arg(cluster->name()), [this, cluster] {
            views::ClusterCatalog::cancelStart(*cluster);
            m_context.clusters().close(cluster);
        });
        connect(&m_context.catalog(), &views::ClusterCatalog::loadProgressed, loading,
                [cluster, move](const cluster::Cluster* loaded, double fraction) {
                    if (loaded == cluster)
                        move(fraction);
                });
        connect(cluster, &QObject::destroyed, loading, [loading] { delete loading; });
        connect(cluster, &cluster::Cluster::statusChanged, loading, [this, cluster, loading] {
            if (cluster->status().state == cluster::Status::State::Syncing)
                return;
            loading->deleteLater();
            cluster->disconnect(loading);
            reportWarnings(*cluster);
        });
    }

    void reportWarnings(const cluster::Cluster& cluster)
    {
        const QStringList& warnings = cluster.status().warnings;
        if (warnings.isEmpty())
            return;
        m_context.notify(Notice{
            Tone::Warning,
            tr("%1 was read with %n warning(s).", nullptr, static_cast<int>(warnings.size())).arg(cluster.name()),
            warnings.first(),
            {{tr("Show All"), [this] { m_context.go({views::page::clusters}); }}}});
    }

    void chooseWhereToSave()
    {
        cluster::Cluster* cluster = m_context.selectedCluster();
        if (!cluster || cluster->status().state != cluster::Status::State::Live)
            return m_context.notify(
                Notice{Tone::Warning, tr("Select a cluster that is live to save a snapshot of it.")});
        const QString stamp = QDateTime::currentDateTime().toString(QStringLiteral("-yyyy-MM-dd-HHmm"));
        chooseFileToSave(m_context.window(), tr("Save Snapshot of %1").arg(cluster->name()), fileFilter(),
                         cluster->name() + stamp + QStringLiteral(".yaml"),
                         [this, cluster = QPointer(cluster)](const QString& path) {
                             if (cluster)
                                 save(*cluster, path);
                         });
    }

    void save(cluster::Cluster& cluster, const QString& path)
    {
        auto* saver = new views::SnapshotSaver(cluster, path);
        m_context.showProgress(saver, tr("Saving %1…").arg(cluster.name()), [saver] { delete saver; });
        connect(saver, &views::SnapshotSaver::failed, &m_context, qOverload<const Error&>(&Context::notify));
        connect(saver, &views::SnapshotSaver::saved, this, [this, path] { m_context.notifySaved(path, {}); });
    }

    Context& m_context;
};

} // namespace

void registerSnapshotFiles(Registry& registry)
{
    registry.services.emplace_back([](Context& context) { new SnapshotFiles(context); });
}

} // namespace claimboard::ui
