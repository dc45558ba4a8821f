#include "ui/editor/codeview.h"

#include "ui/editor/highlighter.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/theme.h"

#include <QSyntaxHighlighter>
#include <QToolTip>

#include <algorithm>

namespace claimboard::ui {

void setUpForCode(QPlainTextEdit& view)
{
    QFont font = Theme::font(Type::Code);
    font.setPointSizeF(QFontInfo(Theme::font(Type::Heading)).pointSizeF());
    view.setFont(font);
    view.setFrameShape(QFrame::NoFrame);
    view.setLineWrapMode(QPlainTextEdit::WidgetWidth);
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

} // namespace claimboard::ui
