#pragma once

#include "views/devicemap/maprow.h"

#include <QColor>
#include <QWidget>

#include <vector>

class QPainter;

// How a device looks wherever it is drawn. Every state has a shape or a mark as well as a colour.

namespace claimboard::ui {

/// A colour and a letter for each of the namespaces that hold most. The others share one.
class NamespaceKey
{
public:
    struct Entry {
        Atom ns;
        QColor colour;
        QChar mark;
    };

    /// Empty, so that cells show their state.
    NamespaceKey() = default;
    /// `namespaces` has the largest holder first.
    explicit NamespaceKey(const std::vector<Atom>& namespaces);

    const std::vector<Entry>& entries() const { return m_entries; }
    bool isEmpty() const { return m_entries.empty(); }
    const Entry& entryFor(Atom ns) const;

private:
    std::vector<Entry> m_entries;
};

QSize deviceCellSize();
void paintDeviceCell(QPainter& painter, const QRect& rect, const views::MapCell& cell, const NamespaceKey& key = {});

/// Says what the cells of a map mean, in as many lines as its width needs.
class MapLegend : public QWidget
{
    Q_OBJECT

public:
    explicit MapLegend(QWidget* parent = nullptr);

    void set(const std::vector<views::MapCell::Look>& looks, const NamespaceKey& key = {});

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        views::MapCell cell;
        QString text;
    };

    std::vector<QRect> placesIn(int width) const;

    std::vector<Item> m_items;
    NamespaceKey m_key;
};

} // namespace claimboard::ui
