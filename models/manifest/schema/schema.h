#pragma once

#include "base/result.h"
#include "manifest/fieldpath.h"
#include "manifest/schema/schemafield.h"
#include "manifest/value.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard {

/// The OpenAPI v3 schema of one kind. Immutable, cheap to copy and thread-safe.
class Schema
{
public:
    /// A schema that stands alone, such as a CRD's openAPIV3Schema.
    explicit Schema(Value root);

    /// Finds a kind in an OpenAPI document as kube-apiserver serves it, or in a CustomResourceDefinition.
    static std::optional<Schema> ofKind(const std::shared_ptr<const Value>& document, std::string_view apiVersion,
                                        std::string_view kind);

    /// The field at a path, whose indices and map keys may be any. The empty path is the kind itself.
    std::optional<SchemaField> fieldAt(const FieldPath& path) const;

    /// The fields that the object at a path may have; for a list, those of its items.
    std::vector<SchemaField> fieldsAt(const FieldPath& path) const;

    /// Unknown, missing and mistyped fields, and values out of bounds. Each place has only its field set;
    /// Document::locate() knows the rest.
    std::vector<Problem> check(const Value& value, Problem::Severity ofUnknownFields = Problem::Severity::Error) const;

private:
    Schema(std::shared_ptr<const Value> document, const Value& root);

    std::shared_ptr<const Value> m_document;
    const Value* m_root; ///< Inside m_document.
};

} // namespace claimboard
