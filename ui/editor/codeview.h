#pragma once

#include "base/result.h"

#include <QPlainTextEdit>

#include <vector>

class QSyntaxHighlighter;

namespace claimboard::ui {

/// YAML in colour, with line numbers, folding, and marks at its problems. Lines count from 1.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    /// Unlike toPlainText(), it changes no character.
    QString text() const;
    /// Changes only the part that differs, as one step that can be undone, so that the cursor and the view stay.
    void replaceText(const QString& wanted);

    void setMarks(const std::vector<Problem>& problems);
    /// What is marked on a line.
    QStringList marksOn(int line) const;
    void setMatches(const QList<QTextCursor>& matches);
    /// Puts the cursor there and takes the focus.
    void goTo(const Place& place);

    /// Folds what the line opens, or unfolds it.
    void toggleFold(int line);
    /// Folds the innermost part that holds the cursor.
    void foldAtCursor();
    void unfoldAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Mark {
        QTextCursor range; ///< It moves with the text.
        Problem problem;
    };

    QTextCursor cursorAt(const Place& place) const;
    void refreshSelections();

    void placeGutter();
    void paintGutter();
    void visitVisibleLines(const std::function<void(const QTextBlock&, const QRect&)>& visit) const;
    static bool isFolded(const QTextBlock& block);
    bool canFold(const QTextBlock& block) const;
    QTextBlock foldEnd(const QTextBlock& first) const;
    void setLinesVisible(const QTextBlock& first, const QTextBlock& last, bool isVisible);
    void reveal(const QTextBlock& block);

    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    std::vector<Mark> m_marks;
    QList<QTextCursor> m_matches;
};

/// What the views of YAML and of its differences have in common.
void setUpForCode(QPlainTextEdit& view);

} // namespace claimboard::ui
