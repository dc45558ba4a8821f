#pragma once

#include "ui/widgets/card.h"
#include "views/details/cardcontent.h"

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class CardTable;
class Context;
class Label;

/// Shows a views::CardContent, with links that lead into one cluster. Columns that are empty in every row are left out.
class ContentCard : public Card
{
    Q_OBJECT

public:
    ContentCard(Context& context, cluster::Cluster& cluster, QWidget* parent);

    void setContent(views::CardContent content);
    CardTable* table() const { return m_table; }

private:
    CardTable* m_table;
    Label* m_note;
};

} // namespace claimboard::ui
