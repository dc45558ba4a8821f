#include "ui/editor/yamleditor.h"

#include "ui/widgets/theme.h"
#include "views/cells/wording.h"
#include "views/drafts/yamloutline.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace claimboard::ui {

namespace {

constexpr int indentStep = 2;

/// A choice, with its type or its number of devices at the right.
class SuggestionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& colours = Theme::colours();
        const QRect area = option.rect.adjusted(space::s, 0, -space::s, 0);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colours.subtle(Tone::Accent));
        painter->setFont(option.font);
        painter->setPen(colours.text);
        painter->drawText(area, Qt::AlignVCenter, index.data().toString());
        painter->setPen(colours.mutedText);
        painter->drawText(area, Qt::AlignVCenter | Qt::AlignRight, detailOf(index));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {option.fontMetrics.horizontalAdvance(index.data().toString() + detailOf(index)) + 2 * space::xl,
                option.fontMetrics.height() + space::s};
    }

private:
    static QString detailOf(const QModelIndex& index) { return index.data(Qt::AccessibleDescriptionRole).toString(); }
};

QStringList localFilesOf(const QMimeData& source)
{
    QStringList paths;
    for (const QUrl& url : source.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

YamlEditor::YamlEditor(Suggester suggester, QWidget* parent)
    : CodeView(parent)
    , m_suggester(std::move(suggester))
    , m_choices(new QStandardItemModel(this))
    , m_completer(new QCompleter(m_choices, this))
{
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    QAbstractItemView* popup = m_completer->popup();
    popup->setFont(font());
    popup->setAccessibleName(tr("Completions"));
    popup->setItemDelegate(new SuggestionDelegate(popup));
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &YamlEditor::insertSuggestion);
}

void YamlEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isCompleting = m_completer->popup()->isVisible();
    if (isCompleting && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return event->ignore(); // The completer takes it.
    if (!isReadOnly() && handleEditingKey(*event))
        return m_completer->popup()->hide();
    if (!isReadOnly() && key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        return suggest(Occasion::Asked);

    CodeView::keyPressEvent(event);
    const bool isText = !event->text().isEmpty() && !event->modifiers().testFlag(Qt::ControlModifier);
    const QChar typed = isText ? event->text().back() : QChar();
    const bool beginsValue =
        typed == u' ' && textCursor().block().text().left(textCursor().positionInBlock()).endsWith(u": ");
    const bool continuesWord = typed.isLetterOrNumber() || typed == u'.' || typed == u'/';
    if (!isReadOnly() && (beginsValue || continuesWord || (isCompleting && key == Qt::Key_Backspace)))
        suggest(Occasion::Typing);
    else if (key != Qt::Key_Shift)
        m_completer->popup()->hide();
}

bool YamlEditor::handleEditingKey(const QKeyEvent& event)
{
    QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    const bool isInIndent = !cursor.hasSelection() && cursor.block().text().left(column).trimmed().isEmpty();
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        breakLine();
        return true;
    case Qt::Key_Tab:
        if (isInIndent)
            cursor.insertText(QString(indentStep - column % indentStep, u' '));
        else
            shiftLines(indentStep);
        return true;
    case Qt::Key_Backtab:
        shiftLines(-indentStep);
        return true;
    case Qt::Key_Backspace:
        if (!isInIndent || column == 0)
            return false;
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, (column - 1) % indentStep + 1);
        cursor.removeSelectedText();
        return true;
    case Qt::Key_Escape:
        QWidget::focusNextPrevChild(true); // NOLINT(bugprone-parent-virtual-call): an editor's own keeps the focus.
        return true;
    default:
        return false;
    }
}

void YamlEditor::breakLine()
{
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    cursor.insertText(u'\n' + QString(views::indentAfter(before), u' '));
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void YamlEditor::shiftLines(int columns)
{
    QTextCursor cursor = textCursor();
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    // A selection that ends at the start of a line does not include that line.
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    cursor.beginEditBlock();
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        QTextCursor start(block);
        if (columns > 0 && !block.text().isEmpty())
            start.insertText(QString(columns, u' '));
        for (int removed = 0; removed < -columns && block.text().startsWith(u' '); ++removed)
            start.deleteChar();
    }
    cursor.endEditBlock();
}

void YamlEditor::suggest(Occasion occasion)
{
    const QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    m_suggestions = m_suggester(text().split(u'\n'), cursor.blockNumber(), column);
    // Once the typed word is complete the popup closes, so that Enter starts a new line.
    const QString typed = cursor.block().text().mid(column - m_suggestions.before, m_suggestions.before);
    const bool isWhole = std::ranges::count(m_suggestions.items, typed, &views::Suggestion::label) > 0;
    QAbstractItemView* popup = m_completer->popup();
    if (m_suggestions.items.empty() || (isWhole && occasion == Occasion::Typing))
        return popup->hide();

    constexpr std::size_t mostChoices = 200;
    m_suggestions.items.resize(std::min(m_suggestions.items.size(), mostChoices));
    QList<QStandardItem*> choices;
    for (const views::Suggestion& suggestion : m_suggestions.items) {
        choices.append(new QStandardItem(views::printable(suggestion.label)));
        choices.last()->setAccessibleDescription(suggestion.detail);
    }
    m_choices->clear();
    m_choices->appendColumn(choices);

    QTextCursor start = cursor;
    start.setPosition(cursor.position() - static_cast<int>(m_suggestions.before));
    QRect place = cursorRect(start).translated(viewport()->pos() - QPoint(space::s, 0));
    place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
    popup->setCurrentIndex(popup->model()->index(0, 0));
}

void YamlEditor::insertSuggestion(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const QString chosen = m_suggestions.items.at(index.row()).text;
    QTextCursor cursor = textCursor();
    const int position = cursor.position();
    cursor.setPosition(position - static_cast<int>(m_suggestions.before));
    cursor.setPosition(position + static_cast<int>(m_suggestions.after), QTextCursor::KeepAnchor);
    cursor.insertText(chosen);
    setTextCursor(cursor);
    if (chosen.endsWith(u' '))
        suggest(Occasion::Typing);
}

bool YamlEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return !localFilesOf(*source).isEmpty() || CodeView::canInsertFromMimeData(source);
}

void YamlEditor::insertFromMimeData(const QMimeData* source)
{
    if (const QStringList paths = localFilesOf(*source); !paths.isEmpty()) {
        emit filesDropped(paths);
        return;
    }
    QTextCursor step = textCursor();
    step.beginEditBlock();
    CodeView::insertFromMimeData(source);
    emit pasted();
    step.endEditBlock();
}

} // namespace claimboard::ui
