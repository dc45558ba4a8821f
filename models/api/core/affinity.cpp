#include "api/core/affinity.h"

namespace claimboard::api {

void requireLabelsOf(LabelSelector& selector, const std::vector<Atom>& keys, const Labels& labels,
                     Requirement::Operator op)
{
    for (const Atom key : keys) {
        if (const std::string* value = findLabel(labels, key))
            selector.require({key, op, {*value}});
    }
}

} // namespace claimboard::api
