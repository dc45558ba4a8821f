#pragma once

#include "ui/details/contentcard.h"
#include "views/actions/nodedrain.h"

#include <QPointer>

class QPushButton;

namespace claimboard::ui {

/// The progress of a node's drain, on its page. It is hidden while there is none.
class DrainCard : public ContentCard
{
    Q_OBJECT

public:
    DrainCard(Context& context, cluster::Cluster& cluster, std::string node, QWidget* parent);

    /// Takes up the node's latest drain.
    void findDrain();

private:
    void refresh();
    void cancelOrDismiss();

    cluster::Cluster& m_cluster;
    std::string m_node;
    QPointer<views::NodeDrain> m_drain;
    QPushButton* m_button;
};

} // namespace claimboard::ui
