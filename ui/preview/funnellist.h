#pragma once

#include "views/preview/answer.h"

#include <QWidget>

#include <vector>

namespace claimboard::ui {

class CardTable;
class Label;

/// For each request, how many devices are left after each of its tests. It hides itself while there is none.
class FunnelList : public QWidget
{
    Q_OBJECT

public:
    explicit FunnelList(QWidget* parent);

    void setFunnels(const std::vector<views::FunnelRows>& funnels);
    /// Blanks the counts and keeps the room, so that nothing jumps when the new ones come.
    void awaitCounts();

private:
    struct Section {
        QWidget* whole;
        Label* title;
        CardTable* table;
    };

    std::vector<Section> m_sections;
};

} // namespace claimboard::ui
