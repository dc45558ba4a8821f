#pragma once

#include "ui/widgets/card.h"
#include "views/whatif/outcome.h"

namespace claimboard::ui {

class Banner;
class CardTable;
class DeviceMap;

/// What becomes of one workload in a rehearsal: where it goes, or why it does not fit and what would help.
class WorkloadCard : public Card
{
    Q_OBJECT

public:
    explicit WorkloadCard(QWidget* parent);

    void setWorkload(const views::Outcome::Workload& workload);

signals:
    void fixChosen(const claimboard::api::ObjectRef& workload, const claimboard::engine::Fix& fix);

private:
    api::ObjectRef m_workload;
    std::vector<engine::Fix> m_shownFixes;
    Banner* m_verdict;
    Banner* m_warnings;
    CardTable* m_placements;
    CardTable* m_fixes;
    DeviceMap* m_nodes;
};

} // namespace claimboard::ui
