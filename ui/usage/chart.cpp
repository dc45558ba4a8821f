#include "ui/usage/chart.h"

#include "ui/widgets/painting.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace claimboard::ui {

Chart::Chart(const QString& title, Format format, QWidget* parent)
    : QWidget(parent)
    , m_format(std::move(format))
{
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Chart::setCurve(cluster::Curve curve, api::Time from, api::Time to, double top)
{
    m_curve = std::move(curve);
    m_from = from;
    m_to = std::max(to, from + 1);
    m_top = m_curve.empty() ? top : std::max(top, std::ranges::max(m_curve, {}, &cluster::Point::value).value);
    setCursorTo(m_cursor);
}

QString Chart::readout() const
{
    if (m_curve.empty())
        return tr("No data");
    const cluster::Point& point = m_cursor ? m_curve[*m_cursor] : m_curve.back();
    return tr("%1 at %2").arg(m_format(point.value), timeText(point.time));
}

QSize Chart::sizeHint() const
{
    return {6 * Theme::controlHeight(), 4 * Theme::controlHeight()};
}

QRectF Chart::plot() const
{
    const QFontMetrics caption(Theme::font(Type::Caption));
    return QRectF(rect()).adjusted(caption.horizontalAdvance(m_format(m_top)) + space::m,
                                   fontMetrics().height() + space::l, -space::xs, -caption.height() - space::xs);
}

QPointF Chart::placeOf(const cluster::Point& point) const
{
    const QRectF area = plot();
    const double along =
        std::clamp(static_cast<double>(point.time - m_from) / static_cast<double>(m_to - m_from), 0.0, 1.0);
    return {area.left() + area.width() * along, area.bottom() - area.height() * point.value / m_top};
}

QString Chart::timeText(api::Time time) const
{
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(time);
    const QString clock =
        locale().toString(moment.time(), locale().timeFormat(QLocale::ShortFormat).remove(QStringLiteral(":ss")));
    return moment.date() == QDate::currentDate()
               ? clock
               : locale().dayName(moment.date().dayOfWeek(), QLocale::ShortFormat) + u' ' +
                     (moment.daysTo(QDateTime::currentDateTime()) < 7
                          ? clock
                          : locale().toString(moment.date(), QLocale::ShortFormat));
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect heading = rect().adjusted(space::xs, space::xs, -space::xs, 0);
    painter.setPen(Theme::colours().text);
    painter.drawText(heading, Qt::AlignLeft | Qt::AlignTop, accessibleName());
    painter.setPen(m_cursor ? Theme::colours().text : Theme::colours().mutedText);
    painter.drawText(heading, Qt::AlignRight | Qt::AlignTop, readout());
    paintAxes(painter);
    paintCurve(painter);
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void Chart::paintAxes(QPainter& painter) const
{
    const QRect area = plot().toRect();
    painter.setFont(Theme::font(Type::Caption));
    const int line = painter.fontMetrics().height();
    for (const int y : {area.top(), area.center().y(), area.bottom()}) {
        painter.setPen(Theme::colours().stroke);
        painter.drawLine(area.left(), y, area.right(), y);
    }
    painter.setPen(Theme::colours().mutedText);
    painter.drawText(QRect(0, area.top() - line / 2, area.left() - space::s, line), Qt::AlignRight, m_format(m_top));
    painter.drawText(QRect(0, area.bottom() - line / 2, area.left() - space::s, line), Qt::AlignRight,
                     QStringLiteral("0"));
    const QRect below(area.left(), area.bottom() + space::xs, area.width(), line);
    painter.drawText(below, Qt::AlignLeft, timeText(m_from));
    painter.drawText(below, Qt::AlignRight, timeText(m_to));
}

void Chart::paintCurve(QPainter& painter) const
{
    if (m_curve.empty())
        return;
    const Colours& colours = Theme::colours();
    const api::Time widestStep = 2 * (m_to - m_from) / cluster::stepsOfTrend;
    const auto isGap = [widestStep](const cluster::Point& one, const cluster::Point& next) {
        return next.time - one.time > widestStep;
    };
    painter.setRenderHint(QPainter::Antialiasing);
    QColor tint = colours.accent();
    tint.setAlphaF(0.12F);
    for (auto begin = m_curve.begin(); begin != m_curve.end();) {
        const auto last = std::min(std::adjacent_find(begin, m_curve.end(), isGap), m_curve.end() - 1);
        QPolygonF line;
        for (; begin <= last; ++begin)
            line.append(placeOf(*begin));
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), plot().bottom()) << QPointF(line.first().x(), plot().bottom()));
        painter.setPen(QPen(colours.accent(), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }

    const QPointF marked = placeOf(m_cursor ? m_curve[*m_cursor] : m_curve.back());
    if (m_cursor) {
        painter.setPen(colours.mutedText);
        painter.drawLine(QPointF(marked.x(), plot().top()), QPointF(marked.x(), plot().bottom()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.accent());
    painter.drawEllipse(marked, 3, 3);
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    const auto distance = [this, x = event->position().x()](const cluster::Point& point) {
        return std::abs(placeOf(point).x() - x);
    };
    setCursorTo(std::ranges::min_element(m_curve, {}, distance) - m_curve.begin());
}

void Chart::leaveEvent(QEvent* /*event*/)
{
    setCursorTo(std::nullopt);
}

void Chart::focusOutEvent(QFocusEvent* /*event*/)
{
    setCursorTo(std::nullopt);
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    const std::ptrdiff_t last = std::ssize(m_curve) - 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return setCursorTo(m_cursor.value_or(last) - 1);
    case Qt::Key_Right:
        return setCursorTo(m_cursor.value_or(last) + 1);
    case Qt::Key_Home:
        return setCursorTo(0);
    case Qt::Key_End:
        return setCursorTo(last);
    default:
        QWidget::keyPressEvent(event);
    }
}

void Chart::setCursorTo(std::optional<std::ptrdiff_t> position)
{
    m_cursor.reset();
    if (position && !m_curve.empty())
        m_cursor = std::clamp<std::ptrdiff_t>(*position, 0, std::ssize(m_curve) - 1);
    QString description = readout();
    if (!m_cursor && m_curve.size() > 1) {
        const auto [lowest, highest] = std::ranges::minmax(m_curve, {}, &cluster::Point::value);
        description =
            tr("%1. Between %2 and %3 since %4.")
                .arg(description, m_format(lowest.value), m_format(highest.value), timeText(m_curve.front().time));
    }
    setAccessibleDescription(description);
    update();
}

} // namespace claimboard::ui
