#pragma once

#include "ui/shell/page.h"
#include "views/background/livejob.h"
#include "views/queue/queuecards.h"

namespace claimboard::ui {

class Banner;
class ContentCard;
class EmptyState;
struct Registry;

/// All that waits in a cluster, in order, with the reason of the current row, and Kueue's quotas.
class QueuePage : public Page
{
    Q_OBJECT

public:
    QueuePage(Context& context, cluster::Cluster& cluster);

private:
    void present(views::QueueCards cards);
    void showReason();

    views::LiveJob m_job;
    std::vector<views::CardContent> m_reasons;
    Banner* m_caveat;
    EmptyState* m_empty;
    ContentCard* m_waiting;
    ContentCard* m_reason;
    ContentCard* m_quotas;
};

void registerQueue(Registry& registry);

} // namespace claimboard::ui
