#pragma once

#include "ui/widgets/card.h"
#include "views/background/livejob.h"
#include "views/overview/attention.h"

#include <optional>

class QPushButton;

namespace claimboard::ui {

class Context;
class Label;

/// "Needs attention": a cluster's stuck pods, which it follows itself, and the findings of its inventory.
class AttentionCard : public Card
{
    Q_OBJECT

public:
    AttentionCard(Context& context, cluster::Cluster& cluster, QWidget* parent = nullptr);

    void setInventory(engine::InventoryPtr inventory);
    void setUsageConcerns(std::vector<views::Concern> concerns);

private:
    void followPods();
    void refresh();
    QWidget* entryFor(const views::Concern& concern);

    Context& m_context;
    cluster::Cluster& m_cluster;
    QVBoxLayout* m_entries;
    Label* m_calm;
    QPushButton* m_more;

    engine::InventoryPtr m_inventory;
    std::optional<views::Concerns> m_pods;
    std::vector<views::Concern> m_ofUsage;
    std::vector<views::Concern> m_shown;
    std::size_t m_most;
    views::LiveJob m_podsJob;
};

} // namespace claimboard::ui
