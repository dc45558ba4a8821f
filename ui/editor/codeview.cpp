#include "ui/editor/codeview.h"

#include "ui/editor/highlighter.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "views/drafts/yamloutline.h"

#include <QPainter>
#include <QSyntaxHighlighter>
#include <QToolTip>

#include "ui/widgets/textwrapping.h"
#include <algorithm>

namespace claimboard::ui {

namespace {

constexpr int foldMarkWidth = 18;

QTextBlock nextFilledLine(QTextBlock block)
{
    do {
        block = block.next();
    } while (block.isValid() && views::YamlLine(block.text()).isBlank());
    return block;
}

bool isNestedLine(const QTextBlock& inner, const views::YamlLine& outer)
{
    return inner.isValid() && !outer.isBlank() && !views::isDocumentMarker(inner.text()) &&
           views::isNestedIn(views::YamlLine(inner.text()), outer);
}

} // namespace

void setUpForCode(QPlainTextEdit& view)
{
    QFont font = Theme::font(Type::Code);
    font.setPointSizeF(QFontInfo(Theme::font(Type::Heading)).pointSizeF());
    view.setFont(font);
    view.setFrameShape(QFrame::NoFrame);
    view.setLineWrapMode(QPlainTextEdit::WidgetWidth);
    wrapInLinearTime(view);
    view.setTabStopDistance(4 * view.fontMetrics().horizontalAdvance(u' '));
}

CodeView::CodeView(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
    , m_highlighter(highlightYaml(document()))
{
    setUpForCode(*this);
    setAccessibleName(tr("YAML"));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        reveal(textCursor().block());
        refreshSelections();
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        m_highlighter->rehighlight();
        refreshSelections();
    });
    placeGutter();
}

QString CodeView::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeView::replaceText(const QString& wanted)
{
    const QString shown = text();
    if (shown == wanted)
        return;
    if (shown.isEmpty() && !document()->isUndoAvailable())
        return setPlainText(wanted);

    // By whole lines, so that no character is cut in two.
    qsizetype start = std::ranges::mismatch(shown, wanted).in1 - shown.begin();
    start = start == 0 ? 0 : shown.lastIndexOf(u'\n', start - 1) + 1;
    const QStringView before = QStringView(shown).sliced(start);
    const QStringView after = QStringView(wanted).sliced(start);
    qsizetype kept =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    while (kept > 0 && before[before.size() - kept] != u'\n')
        --kept;

    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(shown.size() - kept), QTextCursor::KeepAnchor);
    cursor.beginEditBlock();
    cursor.insertText(after.chopped(kept).toString());
    cursor.endEditBlock();
}

QTextCursor CodeView::cursorAt(const Place& place) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(place.line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(place.column, 1, block.length()) - 1);
    return cursor;
}

void CodeView::setMarks(const std::vector<Problem>& problems)
{
    constexpr std::size_t mostMarks = 500;
    m_marks.clear();
    for (const Problem& problem : problems) {
        if (problem.place.line == 0 || m_marks.size() == mostMarks)
            continue;
        QTextCursor range = cursorAt(problem.place);
        range.movePosition(range.atBlockEnd() ? QTextCursor::StartOfBlock : QTextCursor::EndOfBlock,
                           QTextCursor::KeepAnchor);
        m_marks.push_back({range, problem});
    }
    refreshSelections();
    m_gutter->update();
}

QStringList CodeView::marksOn(int line) const
{
    QStringList messages;
    for (const Mark& mark : m_marks) {
        if (mark.range.blockNumber() + 1 == line)
            messages.append(mark.problem.message);
    }
    return messages;
}

void CodeView::setMatches(const QList<QTextCursor>& matches)
{
    m_matches = matches;
    refreshSelections();
}

void CodeView::goTo(const Place& place)
{
    setTextCursor(cursorAt(place));
    centerCursor();
    setFocus();
}

void CodeView::refreshSelections()
{
    const Colours& colours = Theme::colours();
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](const QTextCursor& range) -> QTextCharFormat& {
        selections.append({range, {}});
        return selections.last().format;
    };
    if (!isReadOnly() && !textCursor().hasSelection()) {
        QTextCharFormat& currentLine = add(textCursor());
        currentLine.setBackground(colours.hover);
        currentLine.setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (const QTextCursor& match : std::as_const(m_matches))
        add(match).setBackground(colours.subtle(Tone::Warning));
    for (const Mark& mark : m_marks) {
        const Tone tone = mark.problem.severity == Problem::Severity::Error ? Tone::Danger : Tone::Warning;
        QTextCharFormat& format = add(mark.range);
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours.strong(tone));
    }
    setExtraSelections(selections);
}

bool CodeView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QStringList messages = marksOn(cursorForPosition(help->pos()).blockNumber() + 1);
    QToolTip::showText(help->globalPos(), messages.isEmpty() ? QString() : plainToolTip(messages.join(u'\n')), this);
    return true;
}

void CodeView::placeGutter()
{
    const int digits = std::max(2, static_cast<int>(QString::number(blockCount()).size()));
    const int width = space::xs + digits * fontMetrics().horizontalAdvance(u'0') + foldMarkWidth;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeView::visitVisibleLines(const std::function<void(const QTextBlock&, const QRect&)>& visit) const
{
    qreal top = blockBoundingGeometry(firstVisibleBlock()).translated(contentOffset()).top();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && top < height(); block = block.next()) {
        if (block.isVisible())
            visit(block, QRect(0, qRound(top), m_gutter->width(), fontMetrics().height()));
        top += blockBoundingRect(block).height();
    }
}

void CodeView::paintGutter()
{
    const Colours& colours = Theme::colours();
    std::map<int, Tone> tones;
    for (const Mark& mark : m_marks) {
        Tone& tone = tones.try_emplace(mark.range.blockNumber(), Tone::Warning).first->second;
        if (mark.problem.severity == Problem::Severity::Error)
            tone = Tone::Danger;
    }
    QPainter painter(m_gutter);
    visitVisibleLines([&](const QTextBlock& block, const QRect& area) {
        const QRect number = area.adjusted(0, 0, -foldMarkWidth, 0);
        painter.setPen(block == textCursor().block() ? colours.mutedText : colours.disabledText);
        if (const auto marked = tones.find(block.blockNumber()); marked != tones.end()) {
            paintBox(painter, number.adjusted(0, 0, 3, 0), radius::small, colours.subtle(marked->second));
            painter.setPen(colours.strong(marked->second));
        }
        painter.drawText(number, Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
        const QRect mark = area.adjusted(number.width() + 3, 0, 0, 0);
        if (isFolded(block))
            paintIcon(painter, mark, "chevron-right", colours.accent(), space::m);
        else if (canFold(block))
            paintIcon(painter, mark, "chevron-down", colours.disabledText, space::m);
    });
}

void CodeView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    visitVisibleLines([&](const QTextBlock& block, const QRect& /*area*/) {
        if (!isFolded(block))
            return;
        QTextCursor end(block);
        end.movePosition(QTextCursor::EndOfBlock);
        const QRect caret = cursorRect(end);
        const QRect pill(caret.right() + space::s, caret.top() + 1, space::xl, caret.height() - 2);
        paintBox(painter, pill, radius::small, Theme::colours().subtle(Tone::Accent));
        paintIcon(painter, pill, "ellipsis", Theme::colours().accent(), space::m);
    });
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    const bool isClick = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    else if (watched == m_gutter && isClick)
        toggleFold(cursorForPosition({0, static_cast<QMouseEvent*>(event)->pos().y()}).blockNumber() + 1);
    else
        return QPlainTextEdit::eventFilter(watched, event);
    return true;
}

bool CodeView::isFolded(const QTextBlock& block)
{
    return block.next().isValid() && !block.next().isVisible();
}

bool CodeView::canFold(const QTextBlock& block) const
{
    return isNestedLine(nextFilledLine(block), views::YamlLine(block.text())) || foldEnd(block) != block;
}

/// Indentation says what belongs to a line. The grammar adds what brackets and region comments enclose.
QTextBlock CodeView::foldEnd(const QTextBlock& first) const
{
    const views::YamlLine opening(first.text());
    QTextBlock last = first;
    for (QTextBlock next = nextFilledLine(first); isNestedLine(next, opening); next = nextFilledLine(next))
        last = next;
    if (last != first)
        return last;
    const QTextBlock closing = grammarRegionEnd(*m_highlighter, first);
    return closing.blockNumber() > first.blockNumber() + 1 ? closing.previous() : first;
}

void CodeView::setLinesVisible(const QTextBlock& first, const QTextBlock& last, bool isVisible)
{
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        block.setVisible(isVisible);
        block.setLineCount(isVisible ? std::max(1, block.layout()->lineCount()) : 0);
    }
    auto* lines = static_cast<QPlainTextDocumentLayout*>(document()->documentLayout());
    lines->requestUpdate();
    emit lines->documentSizeChanged(lines->documentSize());
}

void CodeView::reveal(const QTextBlock& block)
{
    if (block.isVisible())
        return;
    QTextBlock first = block;
    while (first.previous().isValid() && !first.previous().isVisible())
        first = first.previous();
    QTextBlock last = block;
    while (isFolded(last))
        last = last.next();
    setLinesVisible(first, last, true);
}

void CodeView::toggleFold(int line)
{
    const QTextBlock first = document()->findBlockByNumber(line - 1);
    if (isFolded(first))
        return reveal(first.next());
    const QTextBlock last = foldEnd(first);
    if (last == first)
        return;
    if (const int current = textCursor().blockNumber(); current >= line && current <= last.blockNumber())
        setTextCursor(QTextCursor(first));
    setLinesVisible(first.next(), last, false);
}

void CodeView::foldAtCursor()
{
    const int current = textCursor().blockNumber();
    for (QTextBlock block = textCursor().block(); block.isValid(); block = block.previous()) {
        if (block.isVisible() && !isFolded(block) && canFold(block) && foldEnd(block).blockNumber() >= current)
            return toggleFold(block.blockNumber() + 1);
    }
}

void CodeView::unfoldAll()
{
    setLinesVisible(document()->firstBlock(), document()->lastBlock(), true);
}

} // namespace claimboard::ui
