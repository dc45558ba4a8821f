#pragma once

// Private to this folder.

#include "manifest/schema/schemafield.h"

#include <optional>
#include <string_view>

namespace claimboard {

/// One schema object together with all that it takes in through $ref and allOf. It borrows from its document.
class SchemaNode
{
public:
    SchemaNode(const Value& document, const Value& schema);

    /// The value of a keyword, nearest definition first. Null when there is none.
    const Value& operator[](std::string_view keyword) const;

    SchemaField::Type type() const;
    /// The last part of the name that it refers to, such as DeviceRequest. Empty for a schema written in place.
    std::string_view referenceName() const { return m_referenceName; }
    /// The default, unless it is a zero value, which the schemas of built-in kinds give for most fields.
    Value meaningfulDefault() const;

    std::vector<std::string> propertyNames() const;
    std::vector<std::string> requiredNames() const;
    /// The schema of a property, or of a map's entry.
    std::optional<SchemaNode> member(std::string_view key) const;
    std::optional<SchemaNode> item() const;
    std::optional<SchemaNode> mapEntry() const;

private:
    void include(const Value& schema);
    std::optional<SchemaNode> nodeFor(const Value& schema) const;

    const Value* m_document;
    std::vector<const Value*> m_parts;
    std::string_view m_referenceName;
};

} // namespace claimboard
