#include "ui/overview/supplytiles.h"

#include "ui/widgets/bar.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

namespace claimboard::ui {

SupplyTiles::SupplyTiles(QWidget* parent)
    : QWidget(parent)
{
    QHBoxLayout* tiles = row({}, space::l);
    setLayout(tiles);
    while (m_tiles.size() < capacity) {
        const Tile tile{new Card({}, this),
                        (new Label)->muted()->elided(),
                        (new Label({}, Type::Figure))->elided(),
                        (new Label)->muted()->elided(),
                        new Bar({}),
                        (new Label({}, Type::Caption))->muted()->elided()};
        tile.whole->setContentsMargins(0, 0, 0,
                                       tile.figure->fontMetrics().descent() - tile.whole->fontMetrics().descent());
        tile.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tile.card->layout()->setContentsMargins(space::l, space::m, space::l, space::m);
        tile.card->add(
            column({tile.name, row({tile.figure, {tile.whole, 0, Qt::AlignBottom}, stretch}), tile.bar, tile.caption},
                   space::xs));
        tiles->addWidget(tile.card, 1);
        m_tiles.push_back(tile);
    }
    hide();
}

void SupplyTiles::setTiles(const std::vector<views::SupplyTile>& tiles)
{
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Tile& tile = m_tiles[index];
        tile.card->setVisible(index < tiles.size());
        if (index >= tiles.size())
            continue;
        const views::SupplyTile& content = tiles[index];
        tile.name->setText(content.name);
        tile.figure->setText(content.figure);
        tile.whole->setText(content.whole);
        tile.caption->setText(content.caption);
        tile.bar->set(content.takenShare, 1);
        tile.bar->setAccessibleName(tr("Share of %1 that is not free").arg(content.name));
        tile.card->setAccessibleName(content.name);
        tile.card->setAccessibleDescription(content.figure + u' ' + content.whole);
    }
    setHidden(tiles.empty());
}

} // namespace claimboard::ui
