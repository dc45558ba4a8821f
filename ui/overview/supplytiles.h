#pragma once

#include "views/overview/supply.h"

#include <QWidget>

namespace claimboard::ui {

class Bar;
class Card;
class Label;

/// A row of headline figures, each with a bar of how much is taken.
class SupplyTiles : public QWidget
{
    Q_OBJECT

public:
    static constexpr std::size_t capacity = 4;

    explicit SupplyTiles(QWidget* parent);

    void setTiles(const std::vector<views::SupplyTile>& tiles);

private:
    struct Tile {
        Card* card;
        Label* name;
        Label* figure;
        Label* whole;
        Bar* bar;
        Label* caption;
    };

    std::vector<Tile> m_tiles;
};

} // namespace claimboard::ui
