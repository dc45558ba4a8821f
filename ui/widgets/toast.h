#pragma once

#include "ui/widgets/banner.h"

#include <QTimer>

namespace claimboard::ui {

/// A banner that floats over the foot of its parent, so that nothing moves when it comes or goes.
class Toast : public Banner
{
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// Emits dismissed() after a while, but never while it is under the pointer or has the focus.
    void expireAfter(std::chrono::milliseconds patience);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QTimer m_expiry;
};

} // namespace claimboard::ui
