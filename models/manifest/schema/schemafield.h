#pragma once

#include "manifest/value.h"

#include <string>
#include <vector>

namespace claimboard {

/// What completion and help need to know about one field.
struct SchemaField {
    enum class Type { Any, Boolean, Integer, Number, String, IntOrString, Quantity, Array, Map, Object };

    std::string name;
    Type type = Type::Any;
    std::string typeName; ///< As `kubectl explain` writes it: string, []DeviceRequest, map[string]Quantity.
    std::string description;
    std::vector<Value> allowedValues; ///< Empty when any value of the type will do.
    Value defaultValue;               ///< Null when there is none, or only the type's zero.
    bool isRequired = false;
};

} // namespace claimboard
