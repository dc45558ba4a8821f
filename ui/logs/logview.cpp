#include "ui/logs/logview.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace claimboard::ui {

LogView::LogView(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Log"));
    setFont(Theme::font(Type::Code));
    setFrameShape(QFrame::NoFrame);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    // Breaking between words takes time with the square of a word's length.
    setWordWrapMode(QTextOption::WrapAnywhere);
    setWraps(false);

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        if (bar->sliderPosition() < bar->maximum())
            emit leftEnd();
    });
}

void LogView::setLines(std::vector<views::LogLinePtr> lines)
{
    const auto firstKept = lines.empty() ? m_lines.end() : std::ranges::find(m_lines, lines.front());
    const auto [afterKept, firstNew] = std::mismatch(firstKept, m_lines.end(), lines.begin(), lines.end());
    QString added;
    for (auto line = firstNew; line != lines.end(); ++line)
        added += (*line)->toString(m_showsTimes) + u'\n';

    const auto positionOf = [this](auto line) {
        return document()->findBlockByNumber(static_cast<int>(line - m_lines.begin())).position();
    };
    if (firstKept == afterKept) {
        setPlainText(added);
    } else {
        QTextCursor cursor(document());
        cursor.setPosition(positionOf(afterKept));
        cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        cursor.insertText(added);
        cursor.setPosition(0);
        cursor.setPosition(positionOf(firstKept), QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    m_lines = std::move(lines);
}

void LogView::setShowsTimes(bool showsTimes)
{
    m_showsTimes = showsTimes;
    const int position = verticalScrollBar()->value();
    setLines(std::exchange(m_lines, {}));
    verticalScrollBar()->setValue(position);
}

void LogView::setWraps(bool wraps)
{
    setLineWrapMode(wraps ? WidgetWidth : NoWrap);
}

void LogView::setNeedle(const QString& needle)
{
    m_needle = needle;
    viewport()->update();
}

views::LogLinePtr LogView::currentLine() const
{
    const auto number = static_cast<std::size_t>(textCursor().blockNumber());
    return number < m_lines.size() ? m_lines[number] : nullptr;
}

void LogView::goTo(const views::LogLinePtr& line)
{
    const auto number = static_cast<int>(std::ranges::find(m_lines, line) - m_lines.begin());
    setTextCursor(QTextCursor(document()->findBlockByNumber(number)));
    centerCursor();
}

void LogView::scrollToEnd()
{
    // So that the arrow keys go on from what shows.
    if (!textCursor().hasSelection()) {
        const int sideways = horizontalScrollBar()->value();
        moveCursor(QTextCursor::End);
        horizontalScrollBar()->setValue(sideways);
    }
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    const int before = textCursor().blockNumber();
    QPlainTextEdit::keyPressEvent(event);
    if (textCursor().blockNumber() < before)
        emit leftEnd();
}

void LogView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    if (!m_needle.isEmpty())
        paintMatches();
}

void LogView::paintMatches()
{
    constexpr int mostMarksInLine = 50;
    QPainter painter(viewport());
    QColor colour = Theme::colours().strong(Tone::Warning);
    colour.setAlphaF(0.3F);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QPointF origin = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
        if (origin.y() > viewport()->height())
            break;
        const QString text = block.text();
        qsizetype start = text.indexOf(m_needle, 0, Qt::CaseInsensitive);
        for (int marks = 0; start >= 0 && marks < mostMarksInLine; ++marks) {
            const QTextLine line = block.layout()->lineForTextPosition(static_cast<int>(start));
            const qreal left = line.cursorToX(static_cast<int>(start));
            const qreal right = line.cursorToX(static_cast<int>(start + m_needle.size()));
            painter.fillRect(QRectF(left, line.y(), right - left, line.height()).translated(origin), colour);
            start = text.indexOf(m_needle, start + m_needle.size(), Qt::CaseInsensitive);
        }
    }
}

} // namespace claimboard::ui
