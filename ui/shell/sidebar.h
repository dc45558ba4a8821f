#pragma once

#include <QWidget>

namespace claimboard::ui {

class Context;

/// The cluster picker, the resource tree, and under them Back, Forward and the window's menu.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(Context& context, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace claimboard::ui
