#pragma once

#include "ui/widgets/theme.h"

#include <QIcon>
#include <QRect>

class QPainter;

// The shapes that the style, the widgets and the delegates all draw alike.

namespace claimboard::ui {

/// A rounded box with a crisp hairline. Either colour may be invalid, for none.
void paintBox(QPainter& painter, const QRectF& rect, qreal cornerRadius, const QColor& fill, const QColor& stroke = {});
void paintFocusRing(QPainter& painter, const QRectF& rect, qreal cornerRadius = radius::control);

QSize chipSize(const QString& text);
/// Draws a chip at the left of `area`, centred in its height and elided to its width. Returns what it covered.
QRect paintChip(QPainter& painter, const QRect& area, const QString& text, Tone tone);

/// A track across `area`, filled by a share from 0 to 1.
void paintBar(QPainter& painter, const QRect& area, double share, Tone tone = Tone::Accent);

/// Draws resources/icons/NAME.svg in one colour, centred in `area`.
void paintIcon(QPainter& painter, const QRect& area, const char* name, const QColor& colour, int size = 16);
/// The same picture for a button or an action. It follows the theme.
QIcon icon(const char* name, Tone tone = Tone::Neutral);
/// A dot in a cluster's colour, or a null icon for an invalid one.
QIcon dotIcon(const QColor& colour);
QIcon programIcon();

} // namespace claimboard::ui
