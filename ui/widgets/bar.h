#pragma once

#include "ui/widgets/theme.h"

#include <QProgressBar>

namespace claimboard::ui {

/// A share of a whole as a slim bar. It is a progress bar to screen readers, which thus get its value.
class Bar : public QProgressBar
{
    Q_OBJECT

public:
    explicit Bar(const QString& accessibleName, QWidget* parent = nullptr);

    void set(double part, double whole, Tone tone = Tone::Accent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
};

} // namespace claimboard::ui
