#include "views/devices/statuscards.h"
#include "base/text.h"
#include "diagnosis/afterscheduling.h"
#include "inventory/health.h"
#include "manifest/yaml/yaml.h"
#include "views/cells/wording.h"

#include <algorithm>

namespace claimboard::views::cards {

namespace {

/// The claim itself, or those of a pod.
std::vector<const api::ResourceClaim*> allocatedClaimsOf(const api::Snapshot& snapshot, const api::Object& object)
{
    std::vector<const api::ResourceClaim*> claims{api::objectAs<api::ResourceClaim>(&object)};
    if (const auto* pod = api::objectAs<api::Pod>(&object)) {
        for (const std::string& name : pod->claimNames())
            claims.push_back(snapshot.find<api::ResourceClaim>(pod->ns, name));
    }
    std::erase_if(claims, [](const api::ResourceClaim* claim) { return !claim || !claim->allocation; });
    return claims;
}

const api::StatusCondition* reportedCondition(const api::ResourceClaim& claim, const api::DeviceResult& result,
                                              Atom type)
{
    for (const api::DeviceStatus& status : claim.deviceStatuses) {
        if (status.device == result.device && status.shareId == result.shareId)
            return api::findCondition(status.conditions, type);
    }
    return nullptr;
}

/// The conditions of some claims' devices, and what they mean for binding.
struct BindingProgress {
    std::vector<CellRow> rows;
    bool hasFailed = false;
    bool isWaiting = false;
    api::Time waitingSince = 0;

    void add(const api::ResourceClaim& claim, const api::DeviceResult& result, api::Time allocated)
    {
        const auto addRow = [&](Atom type, const Cell& state, const api::StatusCondition* condition) {
            rows.push_back({Cell::plain(result.device.name), Cell::plain(type), state,
                            Cell::age(condition ? condition->since : 0),
                            condition ? Cell::plain(condition->message) : Cell()});
        };
        for (const Atom type : result.bindingConditions) {
            const api::StatusCondition* condition = reportedCondition(claim, result, type);
            const bool isMet = condition && condition->isTrue();
            addRow(type,
                   isMet ? Cell::chip(CardContent::tr("Met"), Tone::Good)
                         : Cell::chip(CardContent::tr("Awaited"), Tone::Warning),
                   condition);
            isWaiting = isWaiting || !isMet;
            if (!isMet && (waitingSince == 0 || allocated < waitingSince))
                waitingSince = allocated;
        }
        for (const Atom type : result.bindingFailureConditions) {
            const api::StatusCondition* condition = reportedCondition(claim, result, type);
            const bool isRaised = condition && condition->isTrue();
            addRow(type,
                   isRaised ? Cell::chip(CardContent::tr("Failed"), Tone::Danger)
                            : Cell::muted(CardContent::tr("No failure")),
                   condition);
            hasFailed = hasFailed || isRaised;
        }
    }
};

/// Whether the pod, or every pod of the claim, is already bound to a node.
bool isPastBinding(const api::Snapshot& snapshot, const api::Object& object)
{
    if (const auto* pod = api::objectAs<api::Pod>(&object))
        return pod->isBound();
    const std::vector<const api::Pod*> users = snapshot.podsReferringTo(object.ref());
    return !users.empty() && std::ranges::all_of(users, &api::Pod::isBound);
}

void addDriverReport(CardContent& card, const api::ResourceClaim& claim, const api::DeviceStatus& status)
{
    Cell device = Cell::plain(status.device.name);
    device.hint = toQString(status.device.toString());
    const auto add = [&](const QString& name, const Cell& value) {
        if (!value.text.isEmpty())
            card.rows.push_back({std::exchange(device, {}), Cell::muted(name), value});
    };

    std::vector<std::string> addresses;
    for (const Value& address : status.networkData["ips"].items())
        addresses.push_back(address.string());
    add(CardContent::tr("Interface"), Cell::code(toQString(status.networkData["interfaceName"].text())));
    add(CardContent::tr("Addresses"), Cell::code(toQString(join(addresses, ", "))));
    add(CardContent::tr("Hardware Address"), Cell::code(toQString(status.networkData["hardwareAddress"].text())));

    const auto isForBinding = [&](Atom type) {
        return claim.allocation && std::ranges::any_of(claim.allocation->results, [&](const api::DeviceResult& result) {
                   return result.device == status.device &&
                          std::ranges::count(result.bindingConditions, type) +
                                  std::ranges::count(result.bindingFailureConditions, type) >
                              0;
               });
    };
    for (const api::StatusCondition& condition : status.conditions) {
        if (!isForBinding(condition.type))
            add(toQString(condition.type), conditionCell(condition));
    }
    if (!status.data.isNull())
        add(CardContent::tr("Data"), Cell::code(toQString(toYaml(status.data)).trimmed()));
}

Cell healthChip(api::DeviceHealth::State state)
{
    switch (state) {
    case api::DeviceHealth::State::Healthy:
        return Cell::chip(CardContent::tr("Healthy"), Tone::Good);
    case api::DeviceHealth::State::Unhealthy:
        return Cell::chip(CardContent::tr("Unhealthy"), Tone::Danger);
    case api::DeviceHealth::State::Unknown:
        break;
    }
    Cell chip = Cell::chip(CardContent::tr("Unknown"), Tone::Neutral);
    chip.hint = CardContent::tr("The driver does not report health, or its last report is too old.");
    return chip;
}

std::string claimReportedOn(const api::Pod& pod, const api::DeviceHealth& health)
{
    const auto entry = std::ranges::find(pod.spec.claims, health.entryName, &api::ClaimEntry::name);
    return entry != pod.spec.claims.end() ? entry->resolvedName() : pod.extras->extendedResourceClaim;
}

} // namespace

Cell conditionCell(const api::StatusCondition& condition)
{
    QString text = toQString(condition.status);
    if (!condition.reason.isEmpty())
        text = CardContent::tr("%1 (%2)", "status and reason").arg(text, toQString(condition.reason));
    if (!condition.message.empty())
        text = CardContent::tr("%1: %2", "status and message").arg(text, toQString(condition.message));
    return {.text = text, .hint = dateText(condition.since)};
}

CardContent bindingConditions(const api::Snapshot& snapshot, const api::Object& object, api::Time now)
{
    BindingProgress progress;
    for (const api::ResourceClaim* claim : allocatedClaimsOf(snapshot, object)) {
        for (std::size_t index = 0; claim->allocation && index < claim->allocation->results.size(); ++index)
            progress.add(*claim, claim->allocation->results[index], claim->allocation->time);
    }
    if (progress.rows.empty())
        return {};

    CardContent card{CardContent::tr("Binding Conditions"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("Condition"), CardContent::tr("State"),
                      CardContent::tr("Since"), CardContent::tr("Message")},
                     std::move(progress.rows)};
    if (isPastBinding(snapshot, object))
        return card;
    if (progress.hasFailed) {
        card.note = CardContent::tr("A device has failed. The scheduler releases the claim and allocates it again.");
    } else if (progress.isWaiting) {
        const api::Time left = progress.waitingSince + engine::defaultBindingTimeout - now;
        if (progress.waitingSince != 0)
            card.subtitle =
                left > 0 ? CardContent::tr("%1 left").arg(durationText(left)) : CardContent::tr("Time is up");
        card.note =
            CardContent::tr("The pod is bound once every condition is met. Unless it is configured otherwise, the "
                            "scheduler waits for %1 and then allocates again.")
                .arg(durationText(engine::defaultBindingTimeout));
    }
    return card;
}

CardContent deviceStatus(const api::Snapshot& snapshot, const api::Object& object)
{
    CardContent card{CardContent::tr("Device Status"),
                     CardContent::tr("As the driver reports it"),
                     {CardContent::tr("Device"), CardContent::tr("Property"), CardContent::tr("Value")}};
    for (const api::ResourceClaim* claim : allocatedClaimsOf(snapshot, object)) {
        for (const api::DeviceStatus& status : claim->deviceStatuses)
            addDriverReport(card, *claim, status);
    }
    return card.rows.empty() ? CardContent() : card;
}

CardContent deviceHealth(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* self = api::objectAs<api::Pod>(&object);
    CardContent card{CardContent::tr("Device Health"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("Health"),
                      self ? CardContent::tr("Claim") : CardContent::tr("Pod"), CardContent::tr("Message")}};
    for (const api::Pod* pod : self ? std::vector{self} : snapshot.podsReferringTo(object.ref())) {
        for (const api::DeviceHealth& health : pod->health) {
            const api::ObjectRef claim{api::kind::ResourceClaim, pod->ns, claimReportedOn(*pod, health)};
            if (!self && claim.name != object.name)
                continue;
            const std::optional<api::DeviceId> device = engine::reportedDevice(snapshot, *pod, health);
            CellRow row{{.text = toQString(device ? device->name.view() : health.resourceId),
                         .hint = toQString(health.resourceId)},
                        healthChip(health.state),
                        Cell::link(self ? claim : pod->ref()),
                        Cell::plain(health.message)};
            // Each container that has the device repeats the report.
            if (std::ranges::find(card.rows, row) == card.rows.end())
                card.rows.push_back(std::move(row));
            if (health.state == api::DeviceHealth::State::Unhealthy)
                card.note =
                    CardContent::tr("Health affects neither allocation nor eviction. A taint on the device does.");
        }
    }
    return card.rows.empty() ? CardContent() : card;
}

} // namespace claimboard::views::cards
