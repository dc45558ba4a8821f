#pragma once

#include <QPlainTextEdit>

namespace claimboard::ui {

/// An input for a few lines of code. It looks like the others, grows with its text, and lets Tab move on.
class TextArea : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit TextArea(const QString& text, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;

private:
    void fitHeight();
};

} // namespace claimboard::ui
