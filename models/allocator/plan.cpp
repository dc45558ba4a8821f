#include "allocator/plan.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool covers(const api::Constraint& constraint, const api::Request& request, const std::string& choiceName)
{
    return constraint.requests.empty() || std::ranges::any_of(constraint.requests, [&](const std::string& name) {
               return name == request.name || name == choiceName;
           });
}

void addConstraint(Choice& choice, int constraint, Atom attribute, SelectorCache& selectors)
{
    choice.constraints.push_back(constraint);
    const std::vector<api::DerivedAttribute>& derived = choice.ask->derivedAttributes;
    if (const auto found = std::ranges::find(derived, attribute, &api::DerivedAttribute::name); found != derived.end())
        choice.derivations[constraint] = selectors.getDerivation(found->expression);
}

} // namespace

Plan::Plan(std::vector<PlannedClaim> planned, const api::Snapshot& snapshot, SelectorCache& selectors)
    : claims(std::move(planned))
{
    for (int claim = 0; claim < std::ssize(claims); ++claim) {
        const api::ClaimSpec& spec = *claims[claim].spec;
        const int firstConstraint = static_cast<int>(constraints.size());
        for (const api::Constraint& constraint : spec.constraints)
            constraints.push_back({claim, &constraint});

        for (int index = 0; index < std::ssize(spec.requests); ++index) {
            const api::Request& request = spec.requests[index];
            const int firstChoice = static_cast<int>(choices.size());
            for (const api::Alternative& ask : request.alternatives) {
                const auto* deviceClass = snapshot.find<api::DeviceClass>({}, ask.className);
                Choice choice{claim,
                              index,
                              static_cast<int>(choices.size()) - firstChoice,
                              &ask,
                              request.resultName(ask),
                              deviceClass,
                              selectors.get(deviceClass->selectors),
                              selectors.get(ask.selectors)};
                for (int constraint = firstConstraint; constraint < std::ssize(constraints); ++constraint) {
                    if (covers(*constraints[constraint].rule, request, choice.name))
                        addConstraint(choice, constraint, constraints[constraint].rule->attribute, selectors);
                }
                choices.push_back(std::move(choice));
            }
            requests.push_back({claim, firstChoice, static_cast<int>(choices.size()), request.isPrioritized});
        }
    }
}

} // namespace claimboard::engine
