#pragma once

#include "ui/shell/page.h"
#include "views/clusters/kindwatch.h"

#include <memory>

class QComboBox;
class QPushButton;

namespace claimboard::views {
struct KindInfo;
}

namespace claimboard::ui {

class HintBanner;
struct Registry;

/// Any one kind that a cluster serves, listed as its server prints it, and watched only while it shows.
class AllResourcesPage : public Page
{
    Q_OBJECT

public:
    AllResourcesPage(Context& context, cluster::Cluster& cluster);

private:
    void offerKinds();
    void watchChosenKind();
    void showList();
    void refreshControls();

    cluster::Cluster& m_cluster;
    QComboBox* m_picker;
    QPushButton* m_apply;
    HintBanner* m_hint;
    std::vector<cluster::ServedKind> m_kinds; ///< As the picker has them.
    cluster::ServedKind m_chosen;
    const views::KindInfo* m_listed = nullptr;
    std::unique_ptr<views::KindWatch> m_watch;
    std::unique_ptr<Page> m_list; ///< After the watch, from which it reads.
};

void registerAllResources(Registry& registry);

} // namespace claimboard::ui
