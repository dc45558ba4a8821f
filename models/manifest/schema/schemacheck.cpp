#include "base/similar.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "manifest/quantity.h"
#include "manifest/schema/schema.h"
#include "manifest/schema/schemanode.h"
#include "manifest/sourcetext.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace claimboard {

namespace {

class SchemaChecker
{
    Q_DECLARE_TR_FUNCTIONS(SchemaChecker)

public:
    explicit SchemaChecker(Problem::Severity ofUnknownFields)
        : m_unknownFieldSeverity(ofUnknownFields)
    {
    }

    std::vector<Problem> take() && { return std::move(m_problems); }

    void check(const Value& value, const SchemaNode& node, const FieldPath& path)
    {
        // A server treats null as a field left out.
        if (value.isNull())
            return;
        if (const QString mismatch = typeMismatch(value, node.type()); !mismatch.isEmpty())
            return report(path, mismatch);
        checkAllowedValues(value, node["enum"].items(), path);
        if (value.isNumber())
            checkNumber(value.toDouble(), node, path);
        else if (value.isString())
            checkText(value.text(), node, path);
        else if (value.isArray())
            checkItems(value.items(), node, path);
        else if (value.isObject())
            checkMembers(value, node, path);
    }

private:
    using Type = SchemaField::Type;

    void report(const FieldPath& path, const QString& message)
    {
        m_problems.push_back({{.field = toQString(path.toString())}, message});
    }

    static QString typeMismatch(const Value& value, Type type)
    {
        const bool isWhole = value.isNumber() && value.toDouble() == std::trunc(value.toDouble());
        switch (type) {
        case Type::Any:
            break;
        case Type::Boolean:
            return value.isBool() ? QString() : tr("Must be true or false, without quotes.");
        case Type::Integer:
            return isWhole ? QString() : tr("Must be a whole number, without quotes.");
        case Type::Number:
            return value.isNumber() ? QString() : tr("Must be a number, without quotes.");
        case Type::String:
            if (value.isNumber() || value.isBool())
                return tr("Must be text, but reads as %1. Put it in quotes.").arg(toQString(value.scalarText()));
            return value.isString() ? QString() : tr("Must be text.");
        case Type::IntOrString:
            return isWhole || value.isString() ? QString() : tr("Must be a whole number or text.");
        case Type::Quantity:
            return value.isNumber() || Quantity::parse(value.text())
                       ? QString()
                       : tr("Must be a quantity, such as 80Gi, 500m or 2.");
        case Type::Array:
            return value.isArray() ? QString() : tr("Must be a list.");
        case Type::Map:
        case Type::Object:
            return value.isObject() ? QString() : tr("Must be a map of keys and values.");
        }
        return {};
    }

    void checkAllowedValues(const Value& value, const Value::Array& allowed, const FieldPath& path)
    {
        if (allowed.empty() || value == Value("") || std::ranges::find(allowed, value) != allowed.end())
            return;
        std::vector<std::string> names;
        for (const Value& each : allowed)
            names.push_back(each.isString() ? each.string() : toJson(each));
        const QString list = toQString(join(names, ", "));
        if (const auto similar = closestMatch(value.text(), names))
            report(path, tr("Must be one of: %1. Did you mean \"%2\"?").arg(list, toQString(*similar)));
        else
            report(path, tr("Must be one of: %1.").arg(list));
    }

    void checkNumber(double number, const SchemaNode& node, const FieldPath& path)
    {
        const Value& minimum = node["minimum"];
        const Value& maximum = node["maximum"];
        if (minimum.isNumber() && node["exclusiveMinimum"].toBool() && number <= minimum.toDouble())
            report(path, tr("Must be more than %1.").arg(toQString(minimum.scalarText())));
        else if (minimum.isNumber() && number < minimum.toDouble())
            report(path, tr("Must be at least %1.").arg(toQString(minimum.scalarText())));
        else if (maximum.isNumber() && node["exclusiveMaximum"].toBool() && number >= maximum.toDouble())
            report(path, tr("Must be less than %1.").arg(toQString(maximum.scalarText())));
        else if (maximum.isNumber() && number > maximum.toDouble())
            report(path, tr("Must be at most %1.").arg(toQString(maximum.scalarText())));
        else if (node["format"].text() == "int32" && (number < -0x1p31 || number >= 0x1p31))
            report(path, tr("Must fit in 32 bits."));
    }

    void checkText(std::string_view text, const SchemaNode& node, const FieldPath& path)
    {
        const auto length = static_cast<std::int64_t>(characterCount(text));
        if (const std::int64_t least = node["minLength"].toInt(); length < least)
            report(path, tr("Must have at least %n character(s).", nullptr, static_cast<int>(least)));
        if (const std::int64_t most = node["maxLength"].toInt(length); length > most)
            report(path, tr("Must have at most %n character(s).", nullptr, static_cast<int>(most)));
        if (!node["pattern"].isString())
            return;
        const QRegularExpression pattern(toQString(node["pattern"].text()));
        if (pattern.isValid() && !pattern.match(toQString(text)).hasMatch())
            report(path, tr("Must match the pattern %1").arg(pattern.pattern()));
    }

    void checkItems(const Value::Array& items, const SchemaNode& node, const FieldPath& path)
    {
        const std::int64_t count = std::ssize(items);
        if (const std::int64_t least = node["minItems"].toInt(); count < least)
            report(path, tr("Must have at least %n item(s).", nullptr, static_cast<int>(least)));
        if (const std::int64_t most = node["maxItems"].toInt(count); count > most)
            report(path, tr("Must have at most %n item(s).", nullptr, static_cast<int>(most)));
        const auto item = node.item();
        for (std::size_t index = 0; item && index < items.size(); ++index)
            check(items[index], *item, path.child(index));
    }

    void checkMembers(const Value& object, const SchemaNode& node, const FieldPath& path)
    {
        std::vector<std::string> suggested;
        for (const Value::Member& member : object.members()) {
            if (const auto schema = node.member(member.key)) {
                check(member.value, *schema, path.child(member.key));
            } else if (!allowsUndeclared(member.key, node, path)) {
                const auto similar = closestMatch(member.key, node.propertyNames());
                report(path.child(member.key), similar
                                                   ? tr("Unknown field. Did you mean \"%1\"?").arg(toQString(*similar))
                                                   : tr("Unknown field."));
                m_problems.back().severity = m_unknownFieldSeverity;
                suggested.push_back(similar.value_or(""));
            }
        }
        for (const std::string& name : node.requiredNames()) {
            const bool isMisspelt = std::ranges::find(suggested, name) != suggested.end();
            if (object[name].isNull() && !isMisspelt && !isFilledInByServer(node.member(name)))
                report(path.child(name), tr("This field is required."));
        }
    }

    static bool allowsUndeclared(std::string_view key, const SchemaNode& node, const FieldPath& path)
    {
        // A CRD need not declare the fields that every object has.
        const bool isResource = path.isEmpty() || node["x-kubernetes-embedded-resource"].toBool();
        return node.type() != Type::Object || node["x-kubernetes-preserve-unknown-fields"].toBool() ||
               node["additionalProperties"].toBool() ||
               (isResource && (key == "apiVersion" || key == "kind" || key == "metadata"));
    }

    static bool isFilledInByServer(const std::optional<SchemaNode>& field)
    {
        return field && (!field->meaningfulDefault().isNull() ||
                         ((*field)["default"].isObject() && field->requiredNames().empty()));
    }

    Problem::Severity m_unknownFieldSeverity;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> Schema::check(const Value& value, Problem::Severity ofUnknownFields) const
{
    SchemaChecker checker(ofUnknownFields);
    checker.check(value, SchemaNode(*m_document, *m_root), {});
    return std::move(checker).take();
}

} // namespace claimboard
