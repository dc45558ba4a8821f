#include "ui/forms/textarea.h"

#include "ui/widgets/theme.h"

#include "ui/widgets/textwrapping.h"
#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QStyleOption>

namespace claimboard::ui {

TextArea::TextArea(const QString& text, QWidget* parent)
    : QPlainTextEdit(parent)
{
    wrapInLinearTime(*this);
    setPlainText(text);
    setFont(Theme::font(Type::Code));
    setFrameShape(NoFrame);
    setViewportMargins(space::xs, space::xs, space::xs, space::xs);
    setTabChangesFocus(true);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextArea::fitHeight);
    fitHeight();
}

void TextArea::fitHeight()
{
    constexpr int mostLines = 12;
    const int lines = std::clamp(document()->lineCount(), 2, mostLines);
    setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + space::l + 2);
}

bool TextArea::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::Paint)
        return QPlainTextEdit::event(event);
    // The text is the viewport's to paint. This is the margin around it.
    QStyleOptionFrame frame;
    frame.initFrom(this);
    frame.lineWidth = 1;
    QPainter painter(this);
    style()->drawPrimitive(QStyle::PE_PanelLineEdit, &frame, &painter, this);
    return true;
}

} // namespace claimboard::ui
