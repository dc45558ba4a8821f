#pragma once

#include "manifest/schema/schema.h"

#include <QStringList>

#include <QCoreApplication>
#include <optional>
#include <vector>

namespace claimboard::views {

/// A field of a schema that a form can show: one value, or rows of them. It converts between values and what is typed.
struct Setting {
    Q_DECLARE_TR_FUNCTIONS(Setting)

public:
    enum class Shape { Single, List, Map, Records };

    struct Column {
        std::string member; ///< Of a record.
        QString caption;
        SchemaField::Type type = SchemaField::Type::String;
        std::vector<std::string> choices;

        /// What cannot be read as the type stays text, for validation to point at.
        Value valueOf(const QString& text) const;
    };

    struct Row {
        QStringList texts; ///< By column.
        Value original;    ///< Keeps the members of a record that have no column.
    };

    FieldPath path;
    Shape shape = Shape::Single;
    std::vector<Column> columns; ///< One for a single value or a list, key and value for a map.
    Value defaultValue;
    QString caption;
    QString description;

    /// Nothing for an object, or for a field whose entries are more than a row of values.
    static std::optional<Setting> at(const Schema& schema, const FieldPath& path);

    /// A single value is one row, set or not.
    std::vector<Row> rowsOf(const Value& value) const;
    /// Blank rows are left out, and none gives null.
    Value valueOf(const std::vector<Row>& rows) const;
    /// What is wrong with rows in a way that their value would not show, or nothing.
    QString problemWith(const std::vector<Row>& rows) const;
};

} // namespace claimboard::views
