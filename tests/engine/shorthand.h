#pragma once

#include "manifest/value.h"

#include <string>
#include <vector>

// Whole manifests out of the shorthand of the cases. Each takes one entry of the key that it is named after.

namespace claimboard::testing::shorthand {

Value object(const Value& entry);
Value node(const std::string& name, const Value& patch);
Value slice(const Value& entry, std::size_t index);
Value deviceClass(const std::string& name, const Value& specPatch);
/// A ResourceClaim or a ResourceClaimTemplate.
Value claim(const char* kind, const std::string& name, const Value& devices);
/// A spec whose one container uses all these claims and templates.
Value podSpec(const std::vector<std::string>& claims, const std::vector<std::string>& templates, const Value& patch);
/// An allocated claim, and the running pod that it is reserved for.
std::vector<Value> holder(const std::string& name, const Value& entry);

} // namespace claimboard::testing::shorthand
