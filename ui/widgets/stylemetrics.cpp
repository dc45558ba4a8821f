// The style's sizes and hints. What it draws is in style.cpp.

#include "ui/widgets/buttons.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace claimboard::ui {

namespace {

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
