#include "ui/devicemap/devicecell.h"

#include "base/text.h"
#include "ui/widgets/painting.h"

#include <QPainter>

#include <algorithm>

namespace claimboard::ui {

namespace {

using CellLook = views::MapCell::Look;

void paintMark(QPainter& painter, const QRect& rect, QChar mark, const QColor& colour)
{
    QFont font = Theme::font(Type::Chip);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter, mark);
}

void paintToned(QPainter& painter, const QRect& rect, Tone tone, QChar mark)
{
    paintBox(painter, rect, radius::small, Theme::colours().subtle(tone), Theme::colours().strong(tone));
    paintMark(painter, rect, mark, Theme::colours().strong(tone));
}

/// Fills the cell from the left, never so little or so much that it would pass for free or for held.
void paintFilled(QPainter& painter, const QRect& rect, const views::MapCell& cell, const QColor& fill,
                 const QColor& stroke)
{
    const double share = cell.look == CellLook::Held ? 1 : std::clamp<double>(cell.heldShare, 0.2, 0.8);
    painter.save();
    painter.setClipRect(QRect(rect.topLeft(), QSize(qRound(rect.width() * share), rect.height())), Qt::IntersectClip);
    paintBox(painter, rect, radius::small, fill);
    painter.restore();
    paintBox(painter, rect, radius::small, {}, stroke);
}

void paintInUse(QPainter& painter, const QRect& rect, const views::MapCell& cell, const NamespaceKey& key)
{
    const Colours& colours = Theme::colours();
    if (key.isEmpty() || cell.ns.isEmpty()) {
        const QColor colour = key.isEmpty() ? colours.accent() : colours.disabledText;
        paintFilled(painter, rect, cell, colour, colour);
        if (cell.isTainted)
            paintMark(painter, rect, u'!', cell.look == CellLook::Held ? colours.onAccent : colours.text);
        return;
    }
    const NamespaceKey::Entry& entry = key.entryFor(cell.ns);
    QColor tint = entry.colour;
    tint.setAlphaF(0.4F);
    paintFilled(painter, rect, cell, tint, entry.colour);
    paintMark(painter, rect, entry.mark, colours.text);
}

/// A letter of the name that no other has: its first, else its last, since names often differ only there.
QChar unusedMark(const QString& name, const std::vector<NamespaceKey::Entry>& entries)
{
    for (const QChar letter : (name.left(1) + name.right(1) + name + QStringLiteral("12345")).toUpper()) {
        if (letter.isLetterOrNumber() &&
            std::ranges::find(entries, letter, &NamespaceKey::Entry::mark) == entries.end())
            return letter;
    }
    return {};
}

} // namespace

NamespaceKey::NamespaceKey(const std::vector<Atom>& namespaces)
{
    const QStringList colours{QStringLiteral("blue"), QStringLiteral("purple"), QStringLiteral("green"),
                              QStringLiteral("orange"), QStringLiteral("red")};
    for (const Atom ns : namespaces) {
        if (std::ssize(m_entries) == colours.size()) {
            m_entries.push_back({{}, Theme::markerColour(QStringLiteral("grey")), u'·'});
            break;
        }
        m_entries.push_back(
            {ns, Theme::markerColour(colours[std::ssize(m_entries)]), unusedMark(toQString(ns), m_entries)});
    }
}

const NamespaceKey::Entry& NamespaceKey::entryFor(Atom ns) const
{
    const auto found = std::ranges::find(m_entries, ns, &Entry::ns);
    return found != m_entries.end() ? *found : m_entries.back();
}

QSize deviceCellSize()
{
    const int height = Theme::controlHeight() * 2 / 3;
    return {height * 13 / 10, height};
}

void paintDeviceCell(QPainter& painter, const QRect& rect, const views::MapCell& cell, const NamespaceKey& key)
{
    const Colours& colours = Theme::colours();
    painter.save();
    switch (cell.look) {
    case CellLook::Free:
        paintBox(painter, rect, radius::small, {}, colours.mutedText);
        break;
    case CellLook::Held:
    case CellLook::PartlyHeld:
        paintInUse(painter, rect, cell, key);
        break;
    case CellLook::Tainted:
        paintToned(painter, rect, Tone::Warning, u'!');
        break;
    case CellLook::Unhealthy:
        paintToned(painter, rect, Tone::Danger, u'×');
        break;
    case CellLook::Unavailable:
        paintBox(painter, rect, radius::small, colours.subtle(Tone::Neutral), colours.disabledText);
        paintMark(painter, rect, u'/', colours.mutedText);
        break;
    case CellLook::Unpublished:
        paintToned(painter, rect, Tone::Warning, u'?');
        break;
    case CellLook::Busy:
        paintBox(painter, rect, radius::small, colours.accent(), colours.accent());
        break;
    case CellLook::LightlyUsed:
        paintToned(painter, rect, Tone::Accent, u'~');
        break;
    case CellLook::Idle:
        paintToned(painter, rect, Tone::Warning, u'z');
        break;
    case CellLook::Unmeasured:
        paintBox(painter, rect, radius::small, colours.disabledText, colours.disabledText);
        paintMark(painter, rect, u'?', colours.surface);
        break;
    case CellLook::Picked:
        paintToned(painter, rect, Tone::Good, u'+');
        paintBox(painter, rect.adjusted(1, 1, -1, -1), radius::small - 1, {}, colours.strong(Tone::Good));
        break;
    case CellLook::Freed:
        paintToned(painter, rect, Tone::Accent, u'−');
        break;
    }
    painter.restore();
}

MapLegend::MapLegend(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void MapLegend::set(const std::vector<CellLook>& looks, const NamespaceKey& key)
{
    constexpr qsizetype longestName = 32;
    m_key = key;
    m_items.clear();
    for (const NamespaceKey::Entry& entry : key.entries()) {
        const bool isRest = entry.ns.isEmpty();
        m_items.push_back({{.look = CellLook::Held, .ns = isRest ? Atom("*") : entry.ns},
                           isRest ? tr("Other namespaces") : toQString(entry.ns).left(longestName)});
    }
    for (const CellLook look : looks) {
        if (key.isEmpty() || (look != CellLook::Held && look != CellLook::PartlyHeld))
            m_items.push_back({{.look = look, .heldShare = 0.5F}, views::lookName(look)});
    }
    QStringList texts;
    for (const Item& item : m_items)
        texts.append(item.text);
    setAccessibleDescription(texts.join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

std::vector<QRect> MapLegend::placesIn(int width) const
{
    const QSize cell = deviceCellSize();
    std::vector<QRect> places;
    QPoint next;
    for (const Item& item : m_items) {
        const int itemWidth = cell.width() + space::s + fontMetrics().horizontalAdvance(item.text) + 1;
        if (next.x() > 0 && next.x() + itemWidth > width)
            next = {0, next.y() + cell.height() + space::s};
        places.emplace_back(next, QSize(itemWidth, cell.height()));
        next.rx() += itemWidth + space::m;
    }
    return places;
}

int MapLegend::heightForWidth(int width) const
{
    return m_items.empty() ? 0 : placesIn(width).back().bottom() + 1;
}

QSize MapLegend::sizeHint() const
{
    return {width(), deviceCellSize().height()};
}

void MapLegend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(Theme::colours().mutedText);
    const std::vector<QRect> places = placesIn(width());
    for (std::size_t index = 0; index < places.size(); ++index) {
        paintDeviceCell(painter, {places[index].topLeft(), deviceCellSize()}, m_items[index].cell, m_key);
        painter.drawText(places[index], Qt::AlignRight | Qt::AlignVCenter, m_items[index].text);
    }
}

} // namespace claimboard::ui
