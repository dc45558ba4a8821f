#include "ui/forms/celedit.h"

#include "cel/selector.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QTextBlock>

namespace claimboard::ui {

CelEdit::CelEdit(const QString& expression, Devices devices, const api::Release& release, QWidget* parent)
    : TextArea(expression, parent)
    , m_devices(std::move(devices))
    , m_release(release)
    , m_labels(new QStringListModel(this))
    , m_completer(new QCompleter(m_labels, this))
{
    setAccessibleName(tr("CEL expression"));
    setPlaceholderText(tr("Type device. to see what the devices have."));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->setAccessibleName(tr("Completions"));
    m_completer->popup()->setFont(font());
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &CelEdit::insertSuggestion);
    connect(this, &QPlainTextEdit::textChanged, this, &CelEdit::check);
    check();
}

void CelEdit::check()
{
    const auto compiled = cel::Selector::compile(toPlainText().toStdString(), m_release.celEnvironment());
    m_error = compiled ? QString() : compiled.error().message;
    if (compiled || compiled.error().place.line == 0) {
        setExtraSelections({});
        return;
    }

    const Place& place = compiled.error().place;
    const int last = document()->characterCount() - 1;
    const int start = document()->findBlockByNumber(place.line - 1).position() + place.column - 1;
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(std::clamp(start, 0, std::max(0, last - 1)));
    mark.cursor.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
    if (!mark.cursor.hasSelection())
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(Theme::colours().strong(Tone::Danger));
    mark.format.setBackground(Theme::colours().subtle(Tone::Danger));
    setExtraSelections({mark});
}

void CelEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isOpen = m_completer->popup()->isVisible();
    if (isOpen && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(event->key())) {
        // The completer takes what we ignore.
        event->ignore();
        return;
    }
    const bool isAsked = event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier);
    if (!isAsked)
        TextArea::keyPressEvent(event);
    const bool isTyped = !event->text().isEmpty() && event->text().front().isPrint() && event->key() != Qt::Key_Space;
    if (isAsked || isTyped || isOpen)
        suggest();
}

void CelEdit::suggest()
{
    m_suggestions = views::suggestCel(toPlainText(), textCursor().position(), m_devices(), m_release);
    QStringList labels;
    for (const views::Suggestion& item : m_suggestions.items)
        labels.append(item.label);
    m_labels->setStringList(labels);
    QAbstractItemView* popup = m_completer->popup();
    if (labels.isEmpty()) {
        popup->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(popup->sizeHintForColumn(0) + 2 * space::xl);
    m_completer->complete(place);
    popup->setCurrentIndex(popup->model()->index(0, 0));
}

void CelEdit::insertSuggestion(const QModelIndex& index)
{
    QTextCursor cursor = textCursor();
    const int position = cursor.position();
    cursor.setPosition(position - static_cast<int>(m_suggestions.before));
    cursor.setPosition(position + static_cast<int>(m_suggestions.after), QTextCursor::KeepAnchor);
    cursor.insertText(m_suggestions.items.at(static_cast<std::size_t>(index.row())).text);
    setTextCursor(cursor);
}

} // namespace claimboard::ui
