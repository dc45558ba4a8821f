#include "manifest/schema/schemanode.h"

#include <algorithm>

namespace claimboard {

SchemaNode::SchemaNode(const Value& document, const Value& schema)
    : m_document(&document)
{
    include(schema);
}

void SchemaNode::include(const Value& schema)
{
    constexpr std::size_t mostParts = 64;
    if (!schema.isObject() || m_parts.size() == mostParts || std::ranges::find(m_parts, &schema) != m_parts.end())
        return;
    m_parts.push_back(&schema);

    constexpr std::string_view prefix = "#/components/schemas/";
    if (const std::string_view reference = schema["$ref"].text(); reference.starts_with(prefix)) {
        if (m_referenceName.empty())
            m_referenceName = reference.substr(reference.find_last_of("./") + 1);
        include((*m_document)["components"]["schemas"][reference.substr(prefix.size())]);
    }
    for (const Value& part : schema["allOf"].items())
        include(part);
}

const Value& SchemaNode::operator[](std::string_view keyword) const
{
    static const Value absent;
    const auto part = std::ranges::find_if(m_parts, [keyword](const Value* each) { return each->contains(keyword); });
    return part != m_parts.end() ? (**part)[keyword] : absent;
}

SchemaField::Type SchemaNode::type() const
{
    using Type = SchemaField::Type;
    const SchemaNode& self = *this;
    const std::string_view name = self["type"].text();
    // A CRD has no name for a quantity, but its generators give each one the same pattern of suffixes.
    const bool hasQuantityPattern = self["pattern"].text().find("[KMGTPE]i") != std::string_view::npos;
    const bool isIntOrString = self["x-kubernetes-int-or-string"].toBool() || self["format"].text() == "int-or-string";
    if (m_referenceName == "Quantity" || (isIntOrString && hasQuantityPattern))
        return Type::Quantity;
    if (isIntOrString)
        return Type::IntOrString;
    if (name == "boolean")
        return Type::Boolean;
    if (name == "integer")
        return Type::Integer;
    if (name == "number")
        return Type::Number;
    if (name == "string")
        return Type::String;
    if (name == "array")
        return Type::Array;
    if (!self["properties"].members().empty())
        return Type::Object;
    return name == "object" ? Type::Map : Type::Any;
}

Value SchemaNode::meaningfulDefault() const
{
    const Value& value = (*this)["default"];
    return value == Value("") || value == Value(0) || value == Value::object() ? Value() : value;
}

std::vector<std::string> SchemaNode::propertyNames() const
{
    std::vector<std::string> names;
    for (const Value* part : m_parts) {
        for (const Value::Member& property : (*part)["properties"].members()) {
            if (std::ranges::find(names, property.key) == names.end())
                names.push_back(property.key);
        }
    }
    return names;
}

std::vector<std::string> SchemaNode::requiredNames() const
{
    std::vector<std::string> names;
    for (const Value* part : m_parts) {
        for (const Value& name : (*part)["required"].items())
            names.push_back(name.string());
    }
    return names;
}

std::optional<SchemaNode> SchemaNode::member(std::string_view key) const
{
    for (const Value* part : m_parts) {
        if (const Value* property = (*part)["properties"].find(key))
            return SchemaNode(*m_document, *property);
    }
    return mapEntry();
}

std::optional<SchemaNode> SchemaNode::item() const
{
    return nodeFor((*this)["items"]);
}

std::optional<SchemaNode> SchemaNode::mapEntry() const
{
    return nodeFor((*this)["additionalProperties"]);
}

std::optional<SchemaNode> SchemaNode::nodeFor(const Value& schema) const
{
    return schema.isObject() ? std::optional(SchemaNode(*m_document, schema)) : std::nullopt;
}

} // namespace claimboard
