#pragma once

#include "views/cells/tone.h"
#include "views/settings/settings.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QPalette>

#include <array>
#include <vector>

namespace claimboard::ui {

using views::Tone;

/// The one scale of gaps and margins.
namespace space {
inline constexpr int xs = 4;
inline constexpr int s = 8;
inline constexpr int m = 12;
inline constexpr int l = 16;
inline constexpr int xl = 24;
} // namespace space

/// The radii of corners.
namespace radius {
inline constexpr int small = 4;
inline constexpr int control = 6;
inline constexpr int card = 8;
} // namespace radius

/// The type scale, derived from the application's font.
enum class Type { Body, Strong, Caption, Chip, Heading, Title, Figure, Code };

/// Colours by purpose. Read them while painting, so that a change of theme needs only a repaint.
struct Colours {
    struct Shades {
        QColor strong; ///< For text and marks.
        QColor subtle; ///< For what lies behind them.
    };

    QColor background; ///< Of a page.
    QColor surface;    ///< Of a card, the sidebar or an input.
    QColor hover;
    QColor stroke;
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor onAccent;
    std::array<Shades, 5> tones;

    QColor strong(Tone tone) const { return tones[static_cast<std::size_t>(tone)].strong; }
    QColor subtle(Tone tone) const { return tones[static_cast<std::size_t>(tone)].subtle; }
    QColor accent() const { return strong(Tone::Accent); }
};

/// A colour by which the user can mark a cluster.
struct Marker {
    QString name; ///< As the settings store it.
    QString title;
    QColor colour;
};

/// The application's font and palette. It is made on first use and belongs to the application object.
class Theme : public QObject
{
    Q_OBJECT

public:
    static Theme& instance();
    static const Colours& colours() { return instance().m_colours; }
    static QFont font(Type type);
    /// Our fonts draw a glyph for each character. This one also joins Arabic and places accents, if `text` has any.
    static QFont shapedFor(QStringView text, QFont font);
    /// The height of a button, an input or a row.
    static int controlHeight();
    static std::vector<Marker> markers();
    /// Invalid for a name that is none of markers().
    static QColor markerColour(const QString& name);

    void apply(views::ThemeChoice choice);

signals:
    /// For whatever keeps colours, as a highlighter does. Widgets are repainted anyway.
    void changed();

private:
    Theme();
    bool systemPrefersDark() const;

    Colours m_colours;
    views::ThemeChoice m_choice = views::ThemeChoice::System;
    bool m_wasSystemPaletteDark = false;
};

} // namespace claimboard::ui
