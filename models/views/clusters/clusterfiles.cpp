#include "views/clusters/clusterfiles.h"

#include <QDir>

namespace claimboard::views {

QStringList filesOf(const QString& id)
{
    constexpr QStringView filePrefix = u"file:";
    return id.startsWith(filePrefix) ? id.mid(filePrefix.size()).split(QDir::listSeparator()) : QStringList();
}

bool isFromFiles(const cluster::Cluster& cluster)
{
    return !filesOf(cluster.id()).isEmpty();
}

} // namespace claimboard::views
