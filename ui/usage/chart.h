#pragma once

#include "cluster/usage/readings.h"

#include <QWidget>

#include <functional>

namespace claimboard::ui {

/// One quantity over a period, from zero up. The pointer and the arrow keys read off its values.
class Chart : public QWidget
{
    Q_OBJECT

public:
    using Format = std::function<QString(double)>;

    Chart(const QString& title, Format format, QWidget* parent = nullptr);

    /// `top` is the least that the axis reaches. The line breaks where points are missing.
    void setCurve(cluster::Curve curve, api::Time from, api::Time to, double top);
    /// The value under the pointer or cursor, else the last, with its time.
    QString readout() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(const cluster::Point& point) const;
    QString timeText(api::Time time) const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void setCursorTo(std::optional<std::ptrdiff_t> position);

    Format m_format;
    cluster::Curve m_curve;
    api::Time m_from = 0;
    api::Time m_to = 1;
    double m_top = 1;
    std::optional<std::ptrdiff_t> m_cursor;
};

} // namespace claimboard::ui
