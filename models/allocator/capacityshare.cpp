#include "allocator/capacityshare.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

Quantity roundUpToStep(const Quantity& asked, const Quantity& minimum, const Quantity& step)
{
    // The scheduler does this arithmetic in whole units.
    const std::int64_t stepUnits = step.wholeUnits();
    const std::int64_t excess = (Quantity(asked.wholeUnits()) - Quantity(minimum.wholeUnits())).wholeUnits();
    if (stepUnits <= 0)
        return asked;
    const std::int64_t steps = excess / stepUnits + (excess % stepUnits == 0 ? 0 : 1);
    const Quantity rounded = Quantity(minimum.wholeUnits()) + Quantity(stepUnits) * Quantity(steps);
    return step + (rounded - step); // In the notation of the step.
}

Quantity roundUpToFractionalStep(const Quantity& asked, const Quantity& minimum, const Quantity& step)
{
    static const Quantity thousand(1000);
    static const Quantity thousandth = *Quantity::parse("1m");
    return roundUpToStep(asked * thousand, minimum * thousand, step * thousand) * thousandth;
}

std::optional<Quantity> amountConsumed(const cel::Capacity& capacity, const Quantity* asked, bool roundsToThousandths)
{
    const cel::RequestPolicy* policy = capacity.policy.get();
    if (!asked)
        return policy && policy->defaultAmount ? *policy->defaultAmount : capacity.value;
    if (!policy)
        return *asked;

    if (!policy->validValues.empty()) {
        const auto enough =
            std::ranges::find_if(policy->validValues, [&](const Quantity& value) { return value >= *asked; });
        return enough != policy->validValues.end() ? std::optional(*enough) : std::nullopt;
    }
    Quantity amount = *asked;
    if (policy->minimum && amount <= *policy->minimum)
        amount = *policy->minimum;
    else if (policy->minimum && policy->step && roundsToThousandths && hasFractionalRange(capacity))
        amount = roundUpToFractionalStep(amount, *policy->minimum, *policy->step);
    else if (policy->minimum && policy->step)
        amount = roundUpToStep(amount, *policy->minimum, *policy->step);
    return policy->maximum && amount > *policy->maximum ? std::nullopt : std::optional(amount);
}

} // namespace

bool hasCapacityFor(const api::Device& device, const api::ResourceList& asked)
{
    return std::ranges::all_of(asked, [&](const api::ResourceList::Entry& entry) {
        const auto capacity = std::ranges::find(device.capacities, entry.name, &cel::Capacity::spelling);
        return capacity != device.capacities.end() && entry.amount <= capacity->value;
    });
}

bool hasFractionalRange(const cel::Capacity& capacity)
{
    const auto isFraction = [](const std::optional<Quantity>& amount) { return amount && !amount->isInteger(); };
    const cel::RequestPolicy* policy = capacity.policy.get();
    return policy && (isFraction(policy->minimum) || isFraction(policy->maximum) || isFraction(policy->step));
}

std::optional<std::vector<Quantity>> shareOf(const api::Device& device, const api::ResourceList& asked,
                                             bool roundsToThousandths)
{
    std::vector<Quantity> share;
    for (const cel::Capacity& capacity : device.capacities) {
        const std::optional<Quantity> amount =
            amountConsumed(capacity, asked.find(capacity.spelling), roundsToThousandths);
        if (!amount)
            return std::nullopt;
        share.push_back(*amount);
    }
    return share;
}

} // namespace claimboard::engine
