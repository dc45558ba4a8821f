#pragma once

#include "ui/widgets/banner.h"
#include "views/clusters/clusterhealth.h"

namespace claimboard::ui {

/// Shows what is wrong with a cluster's data, with a button that starts the cluster again where that may help.
class HintBanner : public Banner
{
    Q_OBJECT

public:
    using Banner::Banner;

    /// Hides it if there is no hint. The same hint again changes nothing, so its button keeps the focus.
    void setHint(cluster::Cluster* cluster, const std::optional<views::Hint>& hint);

private:
    std::optional<views::Hint> m_hint;
    cluster::Cluster* m_cluster = nullptr;
};

} // namespace claimboard::ui
