#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>

namespace claimboard::ui {

/// A word in a softly tinted pill. Without a text it takes no room. In a delegate, use paintChip().
class Chip : public QLabel
{
    Q_OBJECT

public:
    explicit Chip(const QString& text = {}, Tone tone = Tone::Neutral, QWidget* parent = nullptr);

    void set(const QString& text, Tone tone);
    Tone tone() const { return m_tone; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
};

} // namespace claimboard::ui
