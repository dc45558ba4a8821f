#pragma once

#include <QPlainTextEdit>

#include <string_view>

namespace claimboard::ui {

/// What differs between two texts, with a few lines around each change. It is as tall as its lines.
class DiffView : public QPlainTextEdit
{
    Q_OBJECT

public:
    DiffView(const QString& accessibleName, std::string_view before, std::string_view after, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shadeChanges();
    void fitHeight();
};

} // namespace claimboard::ui
