#pragma once

#include "ui/details/contentcard.h"
#include "views/background/latestjob.h"
#include "views/devices/partitions.h"

namespace claimboard::views {
class Subject;
}

namespace claimboard::ui {

/// The partitioned devices of a node or a slice, each drawn as a bar with its parts in their places.
class PartitionCard : public ContentCard
{
    Q_OBJECT

public:
    PartitionCard(Context& context, views::Subject& subject, QWidget* parent);

    const std::vector<views::PartitionTable::Drawing>& drawings() const { return m_drawings; }

private:
    void refresh(const views::Subject& subject);

    std::vector<views::PartitionTable::Drawing> m_drawings;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
