#include "views/forms/setting.h"

#include "base/text.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace claimboard::views {

namespace {

bool isScalarField(const SchemaField& field)
{
    using Type = SchemaField::Type;
    return field.type != Type::Any && field.type != Type::Array && field.type != Type::Map &&
           field.type != Type::Object;
}

Setting::Column settingColumn(const SchemaField& field, const QString& caption)
{
    Setting::Column column{field.name, caption, field.type};
    for (const Value& allowed : field.allowedValues)
        column.choices.push_back(allowed.scalarText());
    if (field.type == SchemaField::Type::Boolean)
        column.choices = std::vector<std::string>{"true", "false"};
    return column;
}

/// A record's name or key column comes first, then its value.
std::vector<Setting::Column> recordColumns(std::vector<SchemaField> members)
{
    constexpr std::size_t mostColumns = 5;
    static constexpr std::array<std::string_view, 4> leading{"name", "key", "operator", "value"};
    std::erase_if(members, [](const SchemaField& member) { return !isScalarField(member); });
    std::ranges::stable_sort(members, {},
                             [](const SchemaField& member) { return std::ranges::find(leading, member.name); });

    std::vector<Setting::Column> columns;
    for (std::size_t index = 0; members.size() <= mostColumns && index < members.size(); ++index)
        columns.push_back(settingColumn(members[index], toQString(members[index].name)));
    return columns;
}

bool isBlankRow(const Setting::Row& row)
{
    return std::ranges::all_of(row.texts, &QString::isEmpty);
}

Value recordOf(const std::vector<Setting::Column>& columns, const Setting::Row& row)
{
    Value record = row.original;
    for (qsizetype index = 0; index < row.texts.size(); ++index) {
        const Setting::Column& column = columns[index];
        if (row.texts[index] == toQString(record[column.member].scalarText()))
            continue;
        if (row.texts[index].isEmpty())
            record.take(column.member);
        else
            record.set(column.member, column.valueOf(row.texts[index]));
    }
    return record;
}

} // namespace

Value Setting::Column::valueOf(const QString& text) const
{
    if (type == SchemaField::Type::Boolean && (text == u"true" || text == u"false"))
        return text == u"true";
    bool isWhole = false;
    const auto whole = static_cast<std::int64_t>(text.toLongLong(&isWhole));
    if (isWhole && type != SchemaField::Type::String && type != SchemaField::Type::Quantity)
        return whole;
    bool isReal = false;
    const double real = text.toDouble(&isReal);
    return isReal && type == SchemaField::Type::Number ? Value(real) : Value(text.toStdString());
}

std::optional<Setting> Setting::at(const Schema& schema, const FieldPath& path)
{
    const std::optional<SchemaField> field = schema.fieldAt(path);
    if (!field)
        return std::nullopt;
    Setting setting{
        .path = path, .defaultValue = field->defaultValue, .description = toQString(field->description).simplified()};

    const bool isMap = field->type == SchemaField::Type::Map;
    const bool isList = field->type == SchemaField::Type::Array;
    const std::optional<SchemaField> entry = isMap    ? schema.fieldAt(path.child("key"))
                                             : isList ? schema.fieldAt(path.child(std::size_t{0}))
                                                      : field;
    if (entry && isScalarField(*entry)) {
        setting.shape = isMap ? Shape::Map : isList ? Shape::List : Shape::Single;
        if (isMap)
            setting.columns.push_back({.caption = Setting::tr("name")});
        setting.columns.push_back(settingColumn(*entry, Setting::tr("value")));
    } else if (isList) {
        setting.shape = Shape::Records;
        setting.columns = recordColumns(schema.fieldsAt(path));
    }
    return setting.columns.empty() ? std::nullopt : std::optional(std::move(setting));
}

std::vector<Setting::Row> Setting::rowsOf(const Value& value) const
{
    if (shape == Shape::Single)
        return {{{toQString(value.scalarText())}}};

    std::vector<Row> rows;
    for (std::size_t index = 0; shape == Shape::Map && index < value.members().size(); ++index) {
        const Value::Member& member = value.members()[index];
        rows.push_back({{toQString(member.key), toQString(member.value.scalarText())}});
    }
    for (std::size_t index = 0; shape != Shape::Map && index < value.items().size(); ++index) {
        Row row{.original = value.at(index)};
        for (const Column& column : columns)
            row.texts.append(
                toQString((shape == Shape::List ? row.original : row.original[column.member]).scalarText()));
        rows.push_back(std::move(row));
    }
    return rows;
}

Value Setting::valueOf(const std::vector<Row>& rows) const
{
    Value value;
    for (const Row& row : rows) {
        if (isBlankRow(row))
            continue;
        switch (shape) {
        case Shape::Single:
            return columns.front().valueOf(row.texts.front().trimmed());
        case Shape::List:
            value.append(columns.front().valueOf(row.texts.front()));
            break;
        case Shape::Map:
            value.set(row.texts.front().trimmed().toStdString(), columns.back().valueOf(row.texts.back()));
            break;
        case Shape::Records:
            value.append(recordOf(columns, row));
            break;
        }
    }
    return value;
}

QString Setting::problemWith(const std::vector<Row>& rows) const
{
    QSet<QString> names;
    for (const Row& row : rows) {
        if (shape != Shape::Map || isBlankRow(row))
            continue;
        const QString name = row.texts.front().trimmed();
        if (name.isEmpty())
            return Setting::tr("A row has no name.");
        if (names.contains(name))
            return Setting::tr("%1 is there twice, and only the last one counts.").arg(name);
        names.insert(name);
    }
    return {};
}

} // namespace claimboard::views
