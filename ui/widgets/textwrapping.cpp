#include "ui/widgets/textwrapping.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace claimboard::ui {

namespace {

bool hasLongLine(const QTextDocument& document, int from, int to)
{
    constexpr int longestWrappedByWord = 4096;
    for (QTextBlock line = document.findBlock(from); line.isValid() && line.position() <= to; line = line.next()) {
        if (line.length() > longestWrappedByWord)
            return true;
    }
    return false;
}

} // namespace

void wrapInLinearTime(QPlainTextEdit& view)
{
    // The document emits this before it lays out the change.
    QObject::connect(
        view.document(), &QTextDocument::contentsChange, &view, [&view](int from, int /*removed*/, int added) {
            const QTextDocument& document = *view.document();
            const bool wasLong = view.wordWrapMode() == QTextOption::WrapAnywhere;
            const bool isLong = hasLongLine(document, from, from + added) ||
                                (wasLong && hasLongLine(document, 0, document.characterCount()));
            view.setWordWrapMode(isLong ? QTextOption::WrapAnywhere : QTextOption::WrapAtWordBoundaryOrAnywhere);
        });
}

} // namespace claimboard::ui
