#include "ui/forms/choicebox.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/theme.h"
#include "views/cells/wording.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace claimboard::ui {

namespace {

constexpr int choiceDetailRole = Qt::AccessibleDescriptionRole;

/// Draws the detail after a text that begins at the left of `area`, if there is room.
void paintChoiceDetail(QPainter& painter, QRect area, const QString& text, const QString& detail, const QColor& colour)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = QStringLiteral("(%1)").arg(detail);
    area.setLeft(area.left() + metrics.horizontalAdvance(text) + space::s);
    if (detail.isEmpty() || metrics.horizontalAdvance(shown) > area.width())
        return;
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

class ChoiceDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QRect area = item.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget);
        const bool isSelected = item.state.testFlag(QStyle::State_Selected);
        painter->save();
        paintChoiceDetail(*painter, area, item.text, index.data(choiceDetailRole).toString(),
                          isSelected ? item.palette.highlightedText().color() : Theme::colours().mutedText);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int detail = option.fontMetrics.horizontalAdvance(index.data(choiceDetailRole).toString());
        return QStyledItemDelegate::sizeHint(option, index) + QSize(detail + 2 * space::xl, 0);
    }
};

} // namespace

ChoiceBox::ChoiceBox(Entry entry, const QString& accessibleName, QWidget* parent)
    : QComboBox(parent)
    , m_entry(entry)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new ChoiceDelegate(this));
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(14);
    // The longest entry must not widen the form.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    if (entry == Entry::PickSeveral) {
        connect(this, &QComboBox::activated, this, &ChoiceBox::toggle);
    } else if (entry == Entry::Pick) {
        connect(this, &QComboBox::currentIndexChanged, this, &ChoiceBox::takeCurrent);
    } else {
        setEditable(true);
        setInsertPolicy(NoInsert);
        completer()->setCompletionMode(QCompleter::PopupCompletion);
        completer()->setFilterMode(Qt::MatchContains);
        connect(this, &QComboBox::editTextChanged, this, &ChoiceBox::takeCurrent);
    }
}

void ChoiceBox::setChoices(Choices choices)
{
    if (choices == m_choices)
        return;
    m_choices = std::move(choices);
    fill();
}

void ChoiceBox::offerFirstOf(Choices choices)
{
    m_choices = std::move(choices);
    setValue(m_choices.empty() ? QString() : m_choices.front().value);
}

void ChoiceBox::setValues(const QStringList& values)
{
    m_values = values;
    fill();
}

void ChoiceBox::setPrompt(const QString& prompt)
{
    m_prompt = prompt;
    if (isEditable())
        lineEdit()->setPlaceholderText(prompt);
    else
        fill();
}

const Choice* ChoiceBox::find(const QString& value) const
{
    const auto found = std::ranges::find(m_choices, value, &Choice::value);
    return found != m_choices.end() ? &*found : nullptr;
}

QString ChoiceBox::labelOf(const QString& value) const
{
    const Choice* choice = find(value);
    const QString& label = choice && !choice->label.isEmpty() ? choice->label : value;
    return isEditable() ? label : views::printable(label);
}

void ChoiceBox::fill()
{
    const QSignalBlocker blocker(this);
    const int cursor = isEditable() && hasFocus() ? lineEdit()->cursorPosition() : 0;
    Choices entries = m_choices;
    QStringList labels;
    for (const QString& value : std::as_const(m_values)) {
        labels.append(labelOf(value));
        if (!isEditable() && !find(value))
            entries.push_back({value});
    }

    clear();
    for (const Choice& choice : entries) {
        addItem(labelOf(choice.value), choice.value);
        QStandardItem* item = static_cast<QStandardItemModel*>(model())->item(count() - 1);
        item->setData(choice.detail, choiceDetailRole);
        item->setEnabled(choice.refusal.isEmpty());
        item->setToolTip(plainToolTip(choice.refusal));
        if (m_entry == Entry::PickSeveral)
            item->setCheckState(m_values.contains(choice.value) ? Qt::Checked : Qt::Unchecked);
    }

    if (m_entry == Entry::PickSeveral) {
        // The closed box shows a last entry, which the list hides.
        addItem(labels.isEmpty() ? m_prompt : labels.join(QStringLiteral(", ")));
        static_cast<QListView*>(view())->setRowHidden(count() - 1, true);
        setCurrentIndex(count() - 1);
        return;
    }
    setCurrentIndex(findData(value()));
    if (isEditable()) {
        setEditText(labels.value(0));
        lineEdit()->setCursorPosition(cursor);
    }
}

void ChoiceBox::takeCurrent()
{
    const int index = isEditable() ? findText(currentText()) : currentIndex();
    const QString current = index >= 0 ? itemData(index).toString() : currentText();
    if (current == value())
        return;
    m_values = {current};
    update();
    emit chosen();
}

void ChoiceBox::toggle(int index)
{
    const QVariant value = itemData(index);
    if (!value.isValid())
        return;
    if (m_values.removeAll(value.toString()) == 0)
        m_values.append(value.toString());
    fill();
    emit chosen();
}

void ChoiceBox::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0), 20 * Theme::controlHeight()));
    QComboBox::showPopup();
    if (m_entry == Entry::PickSeveral)
        view()->setCurrentIndex(model()->index(0, 0));
}

void ChoiceBox::paintEvent(QPaintEvent* event)
{
    QComboBox::paintEvent(event);
    const Choice* choice = m_entry == Entry::PickSeveral ? nullptr : find(value());
    if (!choice)
        return;
    QStyleOptionComboBox option;
    initStyleOption(&option);
    QPainter painter(this);
    paintChoiceDetail(painter,
                      style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this),
                      currentText(), choice->detail, Theme::colours().mutedText);
}

void ChoiceBox::keyPressEvent(QKeyEvent* event)
{
    // In a closed box, a key would step to an entry and so toggle it.
    if (m_entry != Entry::PickSeveral)
        QComboBox::keyPressEvent(event);
    else if (QList<int>{Qt::Key_Space, Qt::Key_Up, Qt::Key_Down, Qt::Key_F4}.contains(event->key()))
        showPopup();
    else
        event->ignore();
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    // The wheel scrolls the form, and changes nothing in it.
    event->ignore();
}

} // namespace claimboard::ui
