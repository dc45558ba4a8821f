#include "ui/widgets/painting.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace claimboard::ui {

namespace {

QPixmap tintedPixmap(const char* name, const QColor& colour, int pixels)
{
    const QString key = QStringLiteral("%1 %2 %3").arg(QLatin1String(name), colour.name()).arg(pixels);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QFile file(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
    if (file.open(QIODevice::ReadOnly)) {
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(const char* name, Tone tone)
        : m_name(name)
        , m_tone(tone)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name.constData(), m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintIcon(*painter, rect, m_name.constData(), colour(mode), std::min(rect.width(), rect.height()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        return tintedPixmap(m_name.constData(), colour(mode), std::min(size.width(), size.height()));
    }

private:
    QColor colour(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? Theme::colours().disabledText : Theme::colours().strong(m_tone);
    }

    QByteArray m_name;
    Tone m_tone;
};

} // namespace

void paintBox(QPainter& painter, const QRectF& rect, qreal cornerRadius, const QColor& fill, const QColor& stroke)
{
    const qreal inset = stroke.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(stroke.isValid() ? QPen(stroke) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), cornerRadius, cornerRadius);
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& rect, qreal cornerRadius)
{
    paintBox(painter, rect, cornerRadius, {}, Theme::colours().accent());
    paintBox(painter, rect.adjusted(0.6, 0.6, -0.6, -0.6), cornerRadius - 0.6, {}, Theme::colours().accent());
}

QSize chipSize(const QString& text)
{
    const QFontMetrics metrics(Theme::font(Type::Chip));
    return {metrics.horizontalAdvance(text) + 2 * space::s + 1, metrics.height() + space::xs};
}

QRect paintChip(QPainter& painter, const QRect& area, const QString& text, Tone tone)
{
    const QSize size = chipSize(text).boundedTo(area.size());
    const QRect chip(QPoint(area.left(), area.top() + (area.height() - size.height()) / 2), size);
    paintBox(painter, chip, size.height() / 2.0, Theme::colours().subtle(tone));
    painter.save();
    painter.setFont(Theme::font(Type::Chip));
    painter.setPen(Theme::colours().strong(tone));
    painter.drawText(chip, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, chip.width() - 2 * space::s + 1));
    painter.restore();
    return chip;
}

void paintBar(QPainter& painter, const QRect& area, double share, Tone tone)
{
    constexpr qreal thickness = space::s;
    QRectF track(area.left(), area.top() + qRound((area.height() - thickness) / 2), area.width(), thickness);
    paintBox(painter, track, thickness / 2, Theme::colours().stroke);
    if (share > 0) {
        track.setWidth(std::max(thickness / 2, track.width() * std::min(share, 1.0)));
        paintBox(painter, track, thickness / 2, Theme::colours().strong(tone));
    }
}

void paintIcon(QPainter& painter, const QRect& area, const char* name, const QColor& colour, int size)
{
    const QRect place(area.left() + (area.width() - size) / 2, area.top() + (area.height() - size) / 2, size, size);
    painter.drawPixmap(place, tintedPixmap(name, colour, qRound(size * painter.device()->devicePixelRatioF())));
}

QIcon icon(const char* name, Tone tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

QIcon dotIcon(const QColor& colour)
{
    if (!colour.isValid())
        return {};
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintBox(painter, QRectF(12, 12, 40, 40), 20, colour);
    painter.end();
    return QIcon(pixmap);
}

QIcon programIcon()
{
    // QIcon itself reads SVG only through a plugin, which may not be installed.
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QStringLiteral(":/claimboard.svg")).render(&painter);
    painter.end();
    return QIcon(pixmap);
}

} // namespace claimboard::ui
