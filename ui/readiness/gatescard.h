#pragma once

#include "ui/widgets/card.h"
#include "views/readiness/gates.h"

namespace claimboard::views {
class Subject;
}

namespace claimboard::ui {

class CardTable;
class Context;
class Label;

/// The gates of a Pod Scheduling Readiness, each with its state, the pods that it holds, and what can be done to it.
class GatesCard : public Card
{
    Q_OBJECT

public:
    GatesCard(Context& context, views::Subject& subject, QWidget* parent);

private:
    enum Column { Name, State, Pods, Mark, Lift };

    void refresh();
    void activate(const QModelIndex& index);

    Context& m_context;
    views::Subject& m_subject;
    CardTable* m_table;
    Label* m_empty;
    std::vector<views::ReadinessGate> m_gates;
};

} // namespace claimboard::ui
