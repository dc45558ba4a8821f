#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>

#include <initializer_list>

class QScrollArea;

// Helpers by which layout code resembles the screen: column({title, row({name, stretch, save})}).

namespace claimboard::ui {

struct Stretch {
};
inline constexpr Stretch stretch;

/// A widget or a layout, with its share of any spare room, or a stretch.
class LayoutPart
{
public:
    LayoutPart(QWidget* widget, int share = 0, Qt::Alignment alignment = {});
    LayoutPart(QLayout* layout, int share = 0);
    LayoutPart(Stretch gap);

    void addTo(QBoxLayout& box) const;

private:
    QWidget* m_widget = nullptr;
    QLayout* m_layout = nullptr;
    int m_share = 1;
    Qt::Alignment m_alignment;
};

/// Layouts without margins.
QHBoxLayout* row(std::initializer_list<LayoutPart> parts = {}, int spacing = space::s);
QVBoxLayout* column(std::initializer_list<LayoutPart> parts = {}, int spacing = space::s);

QWidget* widgetOf(QLayout* layout);
/// A frameless area that scrolls up and down, shows what is behind it, and follows the keyboard's focus.
QScrollArea* scrolling(QLayout* content);
/// Empties a layout. Its widgets vanish at once and are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);
/// The controls in sight that Tab stops at, in reading order.
QWidgetList tabStopsIn(const QLayout& layout);
/// A line one pixel high.
QWidget* hairline();

} // namespace claimboard::ui
