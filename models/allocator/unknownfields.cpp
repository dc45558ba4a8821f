#include "allocator/unknownfields.h"

namespace claimboard::engine {

std::optional<UnknownField> unknownFieldIn(const api::Pool& pool, const TaintRules& taints)
{
    for (const auto& slice : pool.slices) {
        if (!slice->unknownField.isEmpty())
            return UnknownField{slice->unknownField, api::kind::ResourceSlice};
    }
    for (const api::Hold& hold : pool.holds) {
        if (hold.hasUnknownField)
            return UnknownField{hold.result->unknownField, api::kind::ResourceClaim};
    }
    if (const api::DeviceTaintRule* rule = taints.findRuleWithUnknownField(pool.id))
        return UnknownField{rule->unknownField, api::kind::DeviceTaintRule, rule};
    return std::nullopt;
}

} // namespace claimboard::engine
