#pragma once

#include "views/drafts/analysis.h"
#include "views/drafts/devicecatalog.h"

#include <QStringList>

// Completion and help for a draft's text. Lines and columns count from 0.

namespace claimboard::views {

struct Suggestion {
    QString label;
    QString text;   ///< What is inserted.
    QString detail; ///< A type, or a number of devices.
};

struct Suggestions {
    /// How many characters before and after the cursor a choice replaces.
    qsizetype before = 0;
    qsizetype after = 0;
    std::vector<Suggestion> items;
};

Suggestions suggestCel(const QString& expression, qsizetype cursor, const ClassCatalog& devices,
                       const api::Release& release);

/// Field names from the schema, its allowed values, and the names of the cluster's classes, templates and attributes.
Suggestions suggestYaml(const QStringList& lines, qsizetype line, int column, const DraftTarget& target,
                        const DeviceCatalog& catalog);

/// The field of a line, if the schema knows it.
std::optional<SchemaField> fieldOnLine(const QStringList& lines, qsizetype line, const DraftTarget& target);

} // namespace claimboard::views
