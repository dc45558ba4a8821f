#pragma once

#include "ui/widgets/banner.h"

namespace claimboard::ui {

class Bar;

/// Says that something long is under way, and offers to cancel it. It appears only after half a second, so that quick
/// work causes no flicker, and deletes itself when `work` is destroyed.
class ProgressBanner : public Banner
{
    Q_OBJECT

public:
    ProgressBanner(QObject* work, const QString& text, std::function<void()> cancel);

    /// From 0 to 1. There is no bar until this is called.
    void setFraction(double fraction);

private:
    Bar* m_bar;
};

} // namespace claimboard::ui
