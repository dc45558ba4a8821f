#pragma once

#include "api/snapshot.h"
#include "views/cells/cell.h"

#include <QCoreApplication>
#include <QStringList>

namespace claimboard::views {

/// What a card of a detail page says. Without a title the card is hidden.
struct CardContent {
    Q_DECLARE_TR_FUNCTIONS(Cards)

public:
    QString title;
    QString subtitle;
    QStringList columns; ///< None for a card of facts.
    std::vector<CellRow> rows;
    QString note; ///< Under the rows.

    /// Adds "name: value", unless the value is empty.
    void addFact(const QString& name, Cell value);
    /// The same with a row for each value.
    void addFacts(const QString& name, const std::vector<Cell>& values);
    /// Sets the note to `ifEmpty` where there are no rows, or says that the user cannot see all objects of `kind`.
    void explainGaps(const api::Snapshot& snapshot, api::GroupKind kind, const QString& ifEmpty);

    /// Fills the rows from the first few hundred of `items`, and counts them all in the subtitle.
    template <typename Items, typename MakeRow>
    void list(const Items& items, MakeRow makeRow)
    {
        constexpr std::size_t mostRows = 500;
        for (const auto& item : items) {
            if (rows.size() == mostRows)
                break;
            rows.push_back(makeRow(item));
        }
        if (!items.empty()) {
            subtitle = items.size() > rows.size() ? tr("The first %1 of %2").arg(rows.size()).arg(items.size())
                                                  : QString::number(items.size());
        }
    }
};

/// A link, or a warning where the snapshot shows that there is no such object.
Cell linkIfPresent(const api::Snapshot& snapshot, const api::ObjectRef& target);

} // namespace claimboard::views
