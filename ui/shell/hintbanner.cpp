#include "ui/shell/hintbanner.h"

#include "views/clusters/clustercatalog.h"

#include <QPointer>

namespace claimboard::ui {

void HintBanner::setHint(cluster::Cluster* cluster, const std::optional<views::Hint>& hint)
{
    if (m_cluster == cluster && m_hint == hint)
        return;
    m_cluster = cluster;
    m_hint = hint;
    if (!hint)
        return hide();
    showMessage(hint->tone, hint->headline, hint->detail);
    if (!hint->remedy.isEmpty()) {
        addButton(hint->remedy, [cluster = QPointer(cluster), cancels = hint->remedyCancels] {
            if (cluster && cancels)
                views::ClusterCatalog::cancelStart(*cluster);
            else if (cluster)
                cluster->start();
        });
    }
}

} // namespace claimboard::ui
