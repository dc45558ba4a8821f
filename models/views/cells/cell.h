#pragma once

#include "api/meta/object.h"
#include "views/cells/tone.h"

#include <QMetaType>
#include <QString>
#include <QVariant>

#include <optional>
#include <vector>

namespace claimboard::views {

/// What a table shows in one place, and what kind of thing that is. Its text is never markup.
struct Cell {
    enum class Look : std::uint8_t { Plain, Muted, Strong, Code, Chip, Link, Button, Bar, Age };

    QString text;
    Look look = Look::Plain;
    Tone tone = Tone::Neutral;
    /// What it sorts by, in place of its text: a count, a bar's share from 0 to 1, or the time of an age.
    std::optional<double> number;
    std::optional<api::ObjectRef> target; ///< Where a link leads.
    QString hint;                         ///< A tooltip.
    bool isEnabled = true;                ///< Of a link or button. `hint` says why not.

    static Cell plain(QString text);
    static Cell plain(std::string_view text);
    static Cell muted(QString text);
    static Cell strong(QString text);
    static Cell code(QString text);
    static Cell chip(QString text, Tone tone);
    static Cell count(std::int64_t count);
    /// Shows the object's name unless given a text. Empty if the reference has no name.
    static Cell link(api::ObjectRef target, QString text = {});
    /// A link that does something, in place of leading somewhere.
    static Cell action(QString text);
    static Cell button(QString text);
    static Cell bar(double share, Tone tone = Tone::Accent);
    /// "5 min ago", kept current by the view.
    static Cell age(api::Time time);

    bool isActivatable() const { return isEnabled && (look == Look::Link || look == Look::Button); }
    /// What the user reads now.
    QString displayText() const;
    /// What is copied or exported: an age is its timestamp.
    QString exactText() const;
    /// The answer of an item model for this cell.
    QVariant data(int role) const;

    bool operator==(const Cell&) const = default;
};

using CellRow = std::vector<Cell>;

/// The role under which item models give a whole Cell.
inline constexpr int cellRole = Qt::UserRole;

} // namespace claimboard::views

Q_DECLARE_METATYPE(claimboard::views::Cell)
