#include "ui/widgets/style.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QPointer>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace claimboard::ui {

namespace {

bool hasState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool showsFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor markColour(const QStyleOption& option)
{
    return hasState(option, QStyle::State_Enabled) ? Theme::colours().mutedText : Theme::colours().disabledText;
}

QColor buttonTextColour(const QStyleOption& option, ButtonLook look)
{
    const Colours& colours = Theme::colours();
    if (!hasState(option, QStyle::State_Enabled))
        return colours.disabledText;
    if (look == ButtonLook::Primary || look == ButtonLook::Danger)
        return colours.onAccent;
    return look == ButtonLook::Link || hasState(option, QStyle::State_On) ? colours.accent() : colours.text;
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, ButtonLook look)
{
    const Colours& colours = Theme::colours();
    const bool isEnabled = hasState(option, QStyle::State_Enabled);
    const bool isHovered = isEnabled && hasState(option, QStyle::State_MouseOver);
    const bool isPressed = hasState(option, QStyle::State_Sunken);

    if (look == ButtonLook::Primary || look == ButtonLook::Danger) {
        const QColor fill = colours.strong(look == ButtonLook::Danger ? Tone::Danger : Tone::Accent);
        const int shade = isPressed ? 120 : isHovered ? 108 : 100;
        paintBox(painter, option.rect, radius::control, isEnabled ? fill.darker(shade) : colours.stroke);
        if (showsFocus(option))
            paintBox(painter, option.rect.adjusted(2, 2, -2, -2), radius::small, {}, colours.onAccent);
        return;
    }
    if (look != ButtonLook::Link) {
        const bool isFramed = look == ButtonLook::Plain;
        QColor fill = isFramed ? colours.surface : QColor();
        if (hasState(option, QStyle::State_On))
            fill = colours.subtle(Tone::Accent);
        else if (isPressed || isHovered)
            fill = isPressed ? colours.stroke : colours.hover;
        paintBox(painter, option.rect, radius::control, fill, isFramed ? colours.stroke : QColor());
    }
    if (showsFocus(option))
        paintFocusRing(painter, option.rect);
}

void paintInputPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    const Colours& colours = Theme::colours();
    QColor stroke =
        hasState(option, QStyle::State_Enabled | QStyle::State_MouseOver) ? colours.disabledText : colours.stroke;
    if (widget && widget->property(Style::invalidProperty).toBool())
        stroke = colours.strong(Tone::Danger);
    else if (hasState(option, QStyle::State_HasFocus))
        stroke = colours.accent();
    paintBox(painter, option.rect, radius::control,
             hasState(option, QStyle::State_Enabled) ? colours.surface : colours.hover, stroke);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const Colours& colours = Theme::colours();
    const QRectF box = option.rect;
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        paintBox(painter, box, radius::small, colours.surface, markColour(option));
        return;
    }
    paintBox(painter, box, radius::small,
             hasState(option, QStyle::State_Enabled) ? colours.accent() : colours.disabledText);
    if (hasState(option, QStyle::State_On))
        paintIcon(painter, option.rect, "check", colours.onAccent, 12);
    else
        paintBox(painter, QRectF(box.left() + 4, box.center().y() - 1, box.width() - 8, 2), 1, colours.onAccent);
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const Colours& colours = Theme::colours();
    const QRectF box = option.rect;
    if (!hasState(option, QStyle::State_On)) {
        paintBox(painter, box, box.height() / 2, colours.surface, markColour(option));
        return;
    }
    paintBox(painter, box, box.height() / 2,
             hasState(option, QStyle::State_Enabled) ? colours.accent() : colours.disabledText);
    paintBox(painter, box.adjusted(5, 5, -5, -5), box.height() / 2 - 5, colours.onAccent);
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    const Colours& colours = Theme::colours();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(item.rect.left(), item.rect.center().y(), item.rect.width(), 1, colours.stroke);
        return;
    }
    const bool isEnabled = hasState(item, QStyle::State_Enabled);
    if (isEnabled && hasState(item, QStyle::State_Selected))
        paintBox(painter, item.rect, radius::small, colours.subtle(Tone::Accent));

    QRect rest = item.rect.adjusted(space::s, 0, -space::s, 0);
    const auto takeSlot = [&rest] {
        const QRect slot(rest.left(), rest.top(), space::l, rest.height());
        rest.setLeft(rest.left() + space::xl);
        return slot;
    };
    if (item.menuHasCheckableItems) {
        if (const QRect slot = takeSlot(); item.checked)
            paintIcon(painter, slot, "check", colours.accent(), 14);
    }
    if (item.maxIconWidth > 0)
        item.icon.paint(&painter, takeSlot(), Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintIcon(painter, rest.adjusted(rest.width() - space::l, 0, 0, 0), "chevron-right", markColour(item), 14);

    constexpr int flags = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextHideMnemonic;
    painter.save();
    painter.setFont(item.font);
    painter.setPen(isEnabled ? colours.text : colours.disabledText);
    painter.drawText(rest, flags, item.text.section(u'\t', 0, 0));
    painter.setPen(markColour(item));
    painter.drawText(rest, flags | Qt::AlignRight, item.text.section(u'\t', 1));
    painter.restore();
}

void paintHeader(QPainter& painter, const QStyleOptionHeader& header, const QWidget* widget)
{
    const Colours& colours = Theme::colours();
    painter.fillRect(header.rect, colours.surface);
    painter.fillRect(header.rect.left(), header.rect.bottom(), header.rect.width(), 1, colours.stroke);

    const bool isSorted = header.sortIndicator != QStyleOptionHeader::None;
    const bool isFlush = header.section == 0 && widget && widget->property(Style::flushProperty).toBool();
    const QRect area = header.rect.adjusted(isFlush ? 0 : space::s, 0, isSorted ? -space::l : 0, 0);
    painter.save();
    painter.setFont(Theme::font(Type::Chip));
    painter.setPen(isSorted ? colours.text : colours.mutedText);
    QRect used;
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(header.text, Qt::ElideRight, area.width()), &used);
    painter.restore();
    if (isSorted) {
        // QHeaderView calls an ascending order SortDown.
        paintIcon(painter, QRect(used.right() + 2, area.top(), space::l, area.height()),
                  header.sortIndicator == QStyleOptionHeader::SortDown ? "chevron-up" : "chevron-down", colours.text,
                  12);
    }
}

constexpr int arrowWidth = 24;
constexpr int inputPadding = space::s;

/// A scroll bar is a track and a thumb, without buttons.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr qint64 shortestThumb = 32;
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int track = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 extent = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const auto thumb =
        static_cast<int>(std::min<qint64>(track, std::max(shortestThumb, qint64{bar.pageStep} * track / extent)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, track - thumb, bar.upsideDown);
    const auto span = [&](int from, int length) {
        return isHorizontal ? QRect(from, 0, length, bar.rect.height()) : QRect(0, from, bar.rect.width(), length);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, track);
    case QStyle::SC_ScrollBarSlider:
        return span(start, thumb);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + thumb, track - start - thumb);
    default:
        return {};
    }
}

} // namespace

Style::Style()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void Style::install()
{
    static QPointer<Style> installed;
    if (installed)
        return;
    // A new style brings back the platform's fonts for menus and the like, so the theme's is set again.
    const QFont font = Theme::font(Type::Body);
    installed = new Style;
    QApplication::setStyle(installed);
    QApplication::setFont(font);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Colours& colours = Theme::colours();
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButtonPanel(*painter, *option, lookOf(widget));
    case PE_PanelButtonTool:
        return paintButtonPanel(*painter, *option, ButtonLook::Quiet);
    case PE_PanelLineEdit:
        // The editor within a combo box or a spin box has no frame of its own.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            paintInputPanel(*painter, *option, widget);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintCheckBox(*painter, *option);
    case PE_IndicatorRadioButton:
        return paintRadioButton(*painter, *option);
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children))
            paintIcon(*painter, option->rect, hasState(*option, State_Open) ? "chevron-down" : "chevron-right",
                      colours.mutedText, 14);
        return;
    case PE_FrameFocusRect:
        if (hasState(*option, State_KeyboardFocusChange) && !qobject_cast<const QPushButton*>(widget) &&
            !qobject_cast<const QToolButton*>(widget))
            paintBox(*painter, option->rect, radius::small, {}, colours.accent());
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paintBox(*painter, option->rect, 0, colours.surface, colours.stroke);
    case PE_Frame:
        return paintBox(*painter, option->rect, 0, {}, colours.stroke);
    case PE_FrameMenu:
    case PE_FrameLineEdit:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);

    if (element == CE_PushButtonLabel && button) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, buttonTextColour(*option, lookOf(widget)));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_MenuItem && menuItem) {
        paintMenuItem(*painter, *menuItem);
    } else if (element == CE_Header && header) {
        paintHeader(*painter, *header, widget);
    } else if (element == CE_ProgressBar && progress && progress->maximum > progress->minimum) {
        paintBar(*painter, option->rect,
                 static_cast<double>(progress->progress - progress->minimum) / (progress->maximum - progress->minimum));
    } else if (element == CE_HeaderEmptyArea) {
        QStyleOptionHeader empty;
        empty.rect = option->rect;
        paintHeader(*painter, empty, widget);
    } else if (element != CE_MenuEmptyArea && element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto paintArrow = [&](SubControl part, const char* name, int size) {
        paintIcon(*painter, subControlRect(control, option, part, widget), name, markColour(*option), size);
    };
    switch (control) {
    case CC_ComboBox:
        paintInputPanel(*painter, *option, widget);
        return paintArrow(SC_ComboBoxArrow, "chevron-down", 14);
    case CC_SpinBox:
        paintInputPanel(*painter, *option, widget);
        if (const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
            spinBox && spinBox->buttonSymbols != QAbstractSpinBox::NoButtons) {
            paintArrow(SC_SpinBoxUp, "chevron-up", 12);
            paintArrow(SC_SpinBoxDown, "chevron-down", 12);
        }
        return;
    case CC_ToolButton:
        if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            QStyleOptionToolButton withoutArrow = *tool;
            withoutArrow.features &= ~QStyleOptionToolButton::HasMenu;
            if (showsFocus(*option))
                withoutArrow.state |= State_Raised;
            QProxyStyle::drawComplexControl(control, &withoutArrow, painter, widget);
        }
        return;
    case CC_ScrollBar: {
        QColor thumb = Theme::colours().mutedText;
        thumb.setAlphaF(option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.7F : 0.35F);
        return paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
                        thumb);
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    return which == SP_LineEditClearButton ? icon("x") : QProxyStyle::standardIcon(which, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = Theme::controlHeight();
    switch (type) {
    case CT_PushButton:
        if (lookOf(widget) == ButtonLook::Link)
            return contents + QSize(space::xs, space::s);
        return {contents.width() + 2 * space::m, height};
    case CT_ToolButton:
        return usual.expandedTo({height - 2, height - 2});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {usual.width() + 2 * inputPadding, height};
    case CT_HeaderSection:
        return {usual.width() + space::s, height};
    case CT_ItemViewItem:
        return usual.expandedTo({0, height - 2});
    case CT_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {1, space::s + 1};
        return {usual.width() + space::xl, height - 2};
    default:
        return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return option->rect.adjusted(inputPadding, 1, -inputPadding, -1);
    if (element == SE_PushButtonContents)
        return option->rect;
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const QRect whole = option->rect;
    const QRect arrows = whole.adjusted(whole.width() - arrowWidth, 2, -2, -2);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return whole.adjusted(inputPadding, 1, -arrowWidth, -1);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return arrows;
    if (control == CC_SpinBox && part == SC_SpinBoxUp)
        return arrows.adjusted(0, 2, 0, -arrows.height() / 2);
    if (control == CC_SpinBox && part == SC_SpinBoxDown)
        return arrows.adjusted(0, arrows.height() / 2, 0, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return space::m;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SplitterWidth:
        return space::l;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return space::s;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return space::xs;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returnData) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Menu_Scrollable:
        return 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // The delegate that a combo box comes with ignores the style's row height.
    if (auto* box = qobject_cast<QComboBox*>(widget); box && box->itemDelegate()->inherits("QComboBoxDelegate"))
        box->setItemDelegate(new QStyledItemDelegate(box));
}

} // namespace claimboard::ui
