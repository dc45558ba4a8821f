#include "ui/editor/diffview.h"

#include "base/text.h"
#include "manifest/patch/diff.h"
#include "ui/editor/codeview.h"
#include "ui/widgets/theme.h"
#include "views/cells/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QtMath>

namespace claimboard::ui {

DiffView::DiffView(const QString& accessibleName, std::string_view before, std::string_view after, QWidget* parent)
    : QPlainTextEdit(parent)
{
    setUpForCode(*this);
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    constexpr std::size_t linesAround = 6;
    QStringList lines;
    for (const QString& line : toQString(unifiedDiff(before, after, linesAround)).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(u'@'))
            lines.append(line.front() + (u' ' + views::printable(line.sliced(1))));
        else if (!lines.isEmpty())
            lines.append(QStringLiteral("  …"));
    }
    setPlainText(lines.join(u'\n'));
    shadeChanges();
    connect(&Theme::instance(), &Theme::changed, this, &DiffView::shadeChanges);
}

void DiffView::shadeChanges()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (QTextBlock block = document()->firstBlock(); block.isValid(); block = block.next()) {
        if (block.text().startsWith(u' '))
            continue;
        const Tone tone = block.text().startsWith(u'+') ? Tone::Good : Tone::Danger;
        QTextEdit::ExtraSelection text{QTextCursor(block), {}};
        text.format.setBackground(Theme::colours().subtle(tone));
        text.format.setProperty(QTextFormat::FullWidthSelection, true);
        text.cursor.movePosition(QTextCursor::EndOfBlock);
        selections.append(text);
        text.format.setForeground(Theme::colours().strong(tone));
        text.cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        selections.append(text);
    }
    setExtraSelections(selections);
}

void DiffView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void DiffView::fitHeight()
{
    qreal height = 2 * document()->documentMargin();
    for (QTextBlock block = document()->firstBlock(); block.isValid(); block = block.next())
        height += blockBoundingRect(block).height();
    setFixedHeight(qCeil(height));
}

} // namespace claimboard::ui
