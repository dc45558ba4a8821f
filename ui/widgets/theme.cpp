#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPointer>
#include <QStyleHints>
#include <QToolTip>

#include <algorithm>

namespace claimboard::ui {

namespace {

Colours lightColours()
{
    return {.background = 0xF6F7F9,
            .surface = 0xFFFFFF,
            .hover = 0xF1F3F6,
            .stroke = 0xE2E5EA,
            .text = 0x1B2230,
            .mutedText = 0x667085,
            .disabledText = 0xA4ABB8,
            .onAccent = 0xFFFFFF,
            .tones = {{{0x566074, 0xECEEF2},
                       {0x2F62D9, 0xE6EDFD},
                       {0x16794A, 0xE0F4E8},
                       {0x955800, 0xFDF0D7},
                       {0xBE2F26, 0xFCE7E5}}}};
}

Colours darkColours()
{
    return {.background = 0x14171C,
            .surface = 0x1C2027,
            .hover = 0x242932,
            .stroke = 0x2D333D,
            .text = 0xE6E9EE,
            .mutedText = 0x98A2B3,
            .disabledText = 0x5D6675,
            .onAccent = 0x10141B,
            .tones = {{{0xAAB3C2, 0x2A303A},
                       {0x7AA2FF, 0x23304D},
                       {0x62D69A, 0x173528},
                       {0xF0B849, 0x3A2D12},
                       {0xFF8A80, 0x41201E}}}};
}

QPalette paletteOf(const Colours& colours)
{
    QPalette palette(colours.surface, colours.background);
    const auto set = [&](const QColor& colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set(colours.background, {QPalette::Window});
    set(colours.surface, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light});
    set(colours.hover, {QPalette::AlternateBase, QPalette::Midlight});
    set(colours.stroke, {QPalette::Mid, QPalette::Dark, QPalette::Shadow});
    set(colours.text,
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(colours.mutedText, {QPalette::PlaceholderText});
    set(colours.subtle(Tone::Accent), {QPalette::Highlight});
    set(colours.accent(), {QPalette::Link, QPalette::LinkVisited});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    return palette;
}

/// The desktop's font. Where no desktop has chosen one, Qt's stand-in gives way to Inter if that is installed.
QFont bodyFont()
{
    QFont font = QApplication::font();
    if (font.family() == u"Sans Serif" || font.family() == u"DejaVu Sans") {
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    }
    // Fonts such as Inter would draw the name p5x5r with a multiplication sign. Theme::shapedFor() makes exceptions.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QFont derivedFont(QFont font, double scale, QFont::Weight weight)
{
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace

Theme::Theme()
    : QObject(qApp)
    , m_colours(lightColours())
    , m_wasSystemPaletteDark(QApplication::palette().window().color().lightness() < 128)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] { apply(m_choice); });
#endif
}

Theme& Theme::instance()
{
    static QPointer<Theme> theme;
    if (!theme) {
        theme = new Theme;
        QApplication::setFont(bodyFont());
        theme->apply(views::ThemeChoice::System);
    }
    return *theme;
}

bool Theme::systemPrefersDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_wasSystemPaletteDark;
}

void Theme::apply(views::ThemeChoice choice)
{
    m_choice = choice;
    const bool isDark = choice == views::ThemeChoice::System ? systemPrefersDark() : choice == views::ThemeChoice::Dark;
    m_colours = isDark ? darkColours() : lightColours();
    const QPalette palette = paletteOf(m_colours);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
}

QFont Theme::font(Type type)
{
    instance();
    QFont body = QApplication::font();
    switch (type) {
    case Type::Body:
        break;
    case Type::Strong:
        body.setWeight(QFont::DemiBold);
        break;
    case Type::Caption:
        return derivedFont(body, 0.92, QFont::Normal);
    case Type::Chip:
        return derivedFont(body, 0.92, QFont::Medium);
    case Type::Heading:
        return derivedFont(body, 1.08, QFont::Bold);
    case Type::Title:
        return derivedFont(body, 1.54, QFont::Bold);
    case Type::Figure:
        return derivedFont(body, 1.85, QFont::DemiBold);
    case Type::Code:
        return derivedFont(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.92, QFont::Normal);
    }
    return body;
}

QFont Theme::shapedFor(QStringView text, QFont font)
{
    const bool needsShaping = std::ranges::any_of(text, [](QChar character) {
        constexpr char16_t firstMark = 0x300;
        return character.unicode() >= firstMark &&
               (character.isMark() || character.isSurrogate() || character.joiningType() != QChar::Joining_None);
    });
    if (needsShaping)
        font.setStyleStrategy(QFont::PreferDefault);
    return font;
}

int Theme::controlHeight()
{
    return QFontMetrics(QApplication::font()).height() + 14;
}

std::vector<Marker> Theme::markers()
{
    return {{QStringLiteral("red"), tr("Red"), 0xE5484D},       {QStringLiteral("orange"), tr("Orange"), 0xF08C1A},
            {QStringLiteral("green"), tr("Green"), 0x30A46C},   {QStringLiteral("blue"), tr("Blue"), 0x3E7BFA},
            {QStringLiteral("purple"), tr("Purple"), 0x9B5DE5}, {QStringLiteral("grey"), tr("Grey"), 0x8B93A1}};
}

QColor Theme::markerColour(const QString& name)
{
    for (const Marker& marker : markers()) {
        if (marker.name == name)
            return marker.colour;
    }
    return {};
}

} // namespace claimboard::ui
