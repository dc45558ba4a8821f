#pragma once

#include "views/logs/loglines.h"

#include <QPlainTextEdit>

namespace claimboard::ui {

/// Lines of a log as plain text. It changes only those that differ, so that a selection survives new lines.
class LogView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    const std::vector<views::LogLinePtr>& lines() const { return m_lines; }
    void setLines(std::vector<views::LogLinePtr> lines);
    void setShowsTimes(bool showsTimes);
    void setWraps(bool wraps);
    /// Marks this text wherever it shows.
    void setNeedle(const QString& needle);

    /// The line that has the cursor, or null.
    views::LogLinePtr currentLine() const;
    void goTo(const views::LogLinePtr& line);
    void scrollToEnd();

signals:
    /// The user has moved away from the last line.
    void leftEnd();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintMatches();

    std::vector<views::LogLinePtr> m_lines; ///< Each is one block of the document. An empty block follows them.
    QString m_needle;
    bool m_showsTimes = false;
};

} // namespace claimboard::ui
