#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace claimboard::testing {

/// A field of a protobuf text file: a scalar or a message.
struct ProtoField {
    std::string name;
    std::string scalar;
    std::vector<ProtoField> fields;

    /// Reads as much of the format as the CEL conformance files use.
    static ProtoField parse(std::string_view text);

    /// The first field of that name, or one without a name.
    const ProtoField& operator[](std::string_view fieldName) const;
    bool exists() const { return !name.empty(); }
};

} // namespace claimboard::testing
