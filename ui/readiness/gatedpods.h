#pragma once

#include "api/meta/object.h"

#include <QTimer>
#include <QWidget>

namespace claimboard::ui {

class Card;
class CardTable;
class Context;
class Label;

/// For the open clusters that lack the definition of Pod Scheduling Readiness: the offer to install it, and their gated
/// pods.
class GatedPodsSection : public QWidget
{
    Q_OBJECT

public:
    GatedPodsSection(Context& context, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QString clusterId;
        api::ObjectRef pod;
        std::string gate;
    };

    void followClusters();
    void listPods();
    void activate(const QModelIndex& index);

    Context& m_context;
    QWidget* m_offers;
    Card* m_card;
    CardTable* m_table;
    Label* m_note;
    QStringList m_clusterIds;
    std::vector<Row> m_rows;
    QTimer m_throttle;
};

} // namespace claimboard::ui
