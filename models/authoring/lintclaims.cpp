#include "authoring/lintchecks.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "cel/selector.h"

#include <algorithm>
#include <map>

namespace claimboard::api::linting {

namespace {

struct Candidate {
    const ResourceSlice* slice = nullptr;
    const Device* device = nullptr;

    Atom node() const { return slice->reachOf(*device).node; }
};
using Candidates = std::vector<Candidate>;

Candidates publishedDevices(const Snapshot& snapshot)
{
    Candidates devices;
    for (const auto& entry : snapshot.pools()) {
        for (const ResourceSlice* slice : entry.second->currentSlices()) {
            for (const Device& device : slice->devices)
                devices.push_back({slice, &device});
        }
    }
    return devices;
}

std::vector<std::string> textsOf(const std::set<Atom>& atoms)
{
    std::vector<std::string> texts(atoms.size());
    std::ranges::transform(atoms, texts.begin(), &Atom::string);
    return texts;
}

/// The names of the devices' attributes, each with its domain.
std::vector<std::string> attributeNamesOf(const Candidates& devices)
{
    std::set<Atom> names;
    for (const Candidate& candidate : devices) {
        for (const cel::Attribute& attribute : candidate.device->attributes)
            names.insert(attribute.name);
    }
    return textsOf(names);
}

void reportSelectorError(const Field& expression, const Candidates& devices, const Candidates& failed,
                         const cel::Outcome& outcome)
{
    const QString device = toQString(failed.front().slice->idOf(*failed.front().device).toString());
    if (outcome.missingKey.empty()) {
        expression.refuse(Lint::tr("On device %1 this ends in an error, which stops scheduling: %2")
                              .arg(device, toQString(outcome.error)));
        return;
    }
    const QString key = toQString(outcome.missingKey);
    if (failed.size() < devices.size()) {
        expression.refuse(
            Lint::tr("%n device(s), such as %1, (has|have) no %2. That stops scheduling, so guard it with has().",
                     nullptr, static_cast<int>(failed.size()))
                .arg(device, key));
        return;
    }
    std::vector<std::string> keys;
    for (const std::string& name : attributeNamesOf(devices))
        keys.emplace_back(bareName(name));
    for (const cel::Capacity& capacity : devices.front().device->capacities)
        keys.emplace_back(bareName(capacity.name));
    const QString message = Lint::tr("No device here has %1, and reading it stops scheduling.").arg(key);
    expression.refuse(std::ranges::count(keys, outcome.missingKey) > 0
                          ? Lint::tr("%1 Check its domain, and whether it is an attribute or a capacity.").arg(message)
                          : withSuggestion(message, outcome.missingKey, keys));
}

/// The devices that pass. What goes wrong is reported at `expression`, where that is given.
Candidates passing(const Candidates& devices, std::string_view source, const Surroundings& around,
                   const Field* expression, bool isDerivedAttribute = false)
{
    cel::Environment environment = around.snapshot->release().celEnvironment();
    environment.isDerivedAttribute = isDerivedAttribute;
    const auto selector = cel::Selector::compile(source, environment);
    if (!selector)
        return {};
    Candidates matched;
    Candidates failed;
    cel::Outcome firstFailure;
    for (const Candidate& candidate : devices) {
        cel::Outcome outcome = selector->evaluate(candidate.device->view(candidate.slice->driver));
        if (outcome.kind == cel::Outcome::Kind::Match) {
            matched.push_back(candidate);
        } else if (outcome.kind == cel::Outcome::Kind::Error) {
            if (failed.empty())
                firstFailure = std::move(outcome);
            failed.push_back(candidate);
        }
    }
    if (expression && !failed.empty())
        reportSelectorError(*expression, devices, failed, firstFailure);
    else if (expression && matched.empty() && !devices.empty() && around.knowsAll(kind::ResourceSlice))
        expression->warn(Lint::tr("None of the %n device(s) that (is|are) left passes this selector.", nullptr,
                                  static_cast<int>(devices.size())));
    return matched;
}

Candidates applySelectors(Candidates devices, const Field& selectors, const Surroundings& around)
{
    if (devices.empty())
        checkUnreliableKeys(selectors);
    for (const Field& selector : selectors.items()) {
        const Field expression = selector["cel"]["expression"];
        devices = passing(devices, expression.text(), around, &expression);
    }
    return devices;
}

Candidates devicesOfClass(const Field& className, const Surroundings& around)
{
    const auto* deviceClass = around.snapshot->find<DeviceClass>({}, className.text());
    if (!deviceClass) {
        if (!className.text().empty() && around.knowsAll(kind::DeviceClass)) {
            className.refuse(withSuggestion(Lint::tr("The cluster has no class %1.").arg(toQString(className.text())),
                                            className.text(), namesIn(*around.snapshot, kind::DeviceClass, {})));
        }
        return {};
    }
    Candidates devices = publishedDevices(*around.snapshot);
    for (const std::string& selector : deviceClass->selectors)
        devices = passing(devices, selector, around, nullptr);
    if (devices.empty() && around.knowsAll(kind::ResourceSlice))
        className.warn(Lint::tr("No device of this class is published."));
    return devices;
}

void checkCapacityNames(const Field& requests, const Candidates& devices, const Release& release)
{
    std::set<Atom> known;
    for (const Candidate& candidate : devices) {
        for (const cel::Capacity& capacity : candidate.device->capacities)
            known.insert(capacity.spelling);
    }
    for (const Field& request : requests.entries()) {
        if (!devices.empty() && !known.contains(Atom(request.key()))) {
            const QString message =
                withSuggestion(Lint::tr("No matching device has a capacity that is spelt exactly like this."),
                               request.key(), textsOf(known));
            // Later releases are announced to find it with and without the driver's domain.
            release.isNewerThanKnown() ? request.warn(message) : request.refuse(message);
        }
    }
}

/// The scheduler grants some of a node's TPU chips, and the driver then refuses to prepare them.
void checkTakesEveryTpu(const Field& alternative, const Candidates& devices)
{
    constexpr std::string_view driver = "tpu.google.com";
    if (alternative["allocationMode"].text() == "All")
        return;
    std::map<Atom, std::int64_t> chipsByNode;
    for (const Candidate& candidate : devices) {
        if (candidate.slice->driver == driver)
            ++chipsByNode[candidate.node()];
    }
    const std::int64_t count = alternative["count"].value().toInt(1);
    const bool leavesSome = std::ranges::any_of(chipsByNode, [&](const auto& node) { return node.second > count; });
    if (leavesSome || (devices.empty() && alternative["deviceClassName"].text() == driver))
        alternative.warn(Lint::tr(
            "A TPU claim must take every chip of its node, or the pod cannot start. Use allocationMode: All."));
}

/// For each request that a constraint covers, the devices that could meet it.
using CandidatesByRequest = std::vector<Candidates>;

/// Whether some value of the attribute is to be had for every request on one node.
bool canAlign(const CandidatesByRequest& requests, Atom name)
{
    std::map<std::string, std::map<Atom, std::set<std::size_t>>> offers;
    for (std::size_t request = 0; request < requests.size(); ++request) {
        for (const Candidate& candidate : requests[request]) {
            const cel::Attribute* attribute = candidate.device->attribute(name);
            for (const cel::Scalar& value : attribute ? attribute->values() : std::span<const cel::Scalar>())
                offers[scalarText(value)][candidate.node()].insert(request);
        }
    }
    for (auto& offer : offers) {
        const std::set<std::size_t> fromAnywhere = offer.second[Atom()];
        for (auto& node : offer.second) {
            node.second.insert(fromAnywhere.begin(), fromAnywhere.end());
            if (node.second.size() == requests.size())
                return true;
        }
    }
    return false;
}

void checkConstraintCanHold(const Field& constraint, const CandidatesByRequest& requests)
{
    const bool isMatch = constraint["matchAttribute"].isSet();
    const Field attribute = constraint[isMatch ? "matchAttribute" : "distinctAttribute"];
    if (requests.empty() || std::ranges::any_of(requests, &Candidates::empty))
        return;
    for (const Candidates& devices : requests) {
        const std::vector<std::string> names = attributeNamesOf(devices);
        if (std::ranges::find(names, attribute.text()) == names.end()) {
            const QString message =
                Lint::tr("The matching devices of %1 lack this attribute, so none of them can be chosen.");
            attribute.refuse(
                withSuggestion(message.arg(toQString(devices.front().slice->driver)), attribute.text(), names));
            return;
        }
    }
    if (isMatch && !canAlign(requests, attribute.value().atom()))
        attribute.refuse(
            Lint::tr("On no node do the requests' devices share a value of this attribute, even when all are free."));
}

bool covers(const Field& constraint, const Value& requestName)
{
    const Value::Array& names = constraint["requests"].value().items();
    return names.empty() || std::ranges::find(names, requestName) != names.end();
}

bool derivesFor(const Field& constraint, const Field& request)
{
    const Value& name =
        constraint[constraint["matchAttribute"].isSet() ? "matchAttribute" : "distinctAttribute"].value();
    return std::ranges::any_of(alternativesOf(request), [&](const Field& alternative) {
        return std::ranges::any_of(alternative["derivedAttributes"].value().items(),
                                   [&](const Value& derived) { return derived["name"] == name; });
    });
}

Candidates checkRequestAgainstCluster(const Field& request, Atom ns, const Surroundings& around)
{
    Candidates all;
    for (const Field& alternative : alternativesOf(request)) {
        const Candidates devices =
            applySelectors(devicesOfClass(alternative["deviceClassName"], around), alternative["selectors"], around);
        checkCapacityNames(alternative["capacity"]["requests"], devices, around.snapshot->release());
        checkTakesEveryTpu(alternative, devices);
        for (const Field& derived : alternative["derivedAttributes"].items()) {
            const Field expression = derived["expression"];
            passing(devices, expression.text(), around, &expression, true);
        }
        all.insert(all.end(), devices.begin(), devices.end());

        const std::string_view label = adminAccessLabel(around.snapshot->release());
        if (alternative["adminAccess"].value().toBool() && !label.empty() &&
            !around.snapshot->find({kind::Namespace, {}, ns.string()}))
            alternative["adminAccess"].warn(
                Lint::tr("Namespace %1 must have the label %2: \"true\".").arg(toQString(ns), toQString(label)));
    }
    return all;
}

void checkDeviceLimit(const Field& requests)
{
    double total = 0;
    for (const Field& request : requests.items()) {
        std::vector<double> counts;
        for (const Field& alternative : alternativesOf(request))
            counts.push_back(alternative["count"].value().toDouble(1));
        total += std::ranges::min(counts);
    }
    if (total > maxDevicesPerClaim)
        requests.refuse(
            Lint::tr("A claim can hold at most %n device(s). The server accepts more, and the scheduler then fails.",
                     nullptr, maxDevicesPerClaim));
}

} // namespace

void checkClaim(const Field& spec, Atom ns, const Surroundings& around)
{
    const Field devices = spec["devices"];
    const std::vector<Field> requests = devices["requests"].items();
    CandidatesByRequest candidates;
    for (const Field& request : requests)
        candidates.push_back(checkRequestAgainstCluster(request, ns, around));
    checkDeviceLimit(devices["requests"]);
    checkDriverConfig(devices["config"]);
    if (!around.knowsAll(kind::ResourceSlice))
        return;

    for (const Field& constraint : devices["constraints"].items()) {
        CandidatesByRequest covered;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (covers(constraint, requests[index]["name"].value()) && !derivesFor(constraint, requests[index]))
                covered.push_back(candidates[index]);
        }
        checkConstraintCanHold(constraint, covered);
    }
}

void checkDeviceClass(const Field& spec, const Surroundings& around)
{
    applySelectors(publishedDevices(*around.snapshot), spec["selectors"], around);
    checkDriverConfig(spec["config"]);
}

} // namespace claimboard::api::linting
