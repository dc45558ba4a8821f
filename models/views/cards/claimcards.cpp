#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "views/cards/cards.h"
#include "views/kindtable.h"
#include "views/objectcells.h"
#include "views/relations.h"

#include <algorithm>

namespace claimboard::views::cards {

namespace {

Cell optionsCell(const dra::Alternative& alternative)
{
    QStringList options;
    if (alternative.hasAdminAccess)
        options.append(CardContent::tr("Admin access"));
    if (!alternative.capacity.empty())
        options.append(cells::amountsText(alternative.capacity));
    for (const dra::Toleration& toleration : alternative.tolerations) {
        options.append(toleration.key.isEmpty() ? CardContent::tr("Tolerates any taint")
                                                : CardContent::tr("Tolerates %1").arg(toQString(toleration.key)));
    }
    return Cell::plain(options.join(u'\n'));
}

/// Whether an allocated claim got this one of a request's fallbacks.
Cell fallbackCell(const dra::Object& object, const dra::Request& request, const dra::Alternative& way)
{
    const auto* claim = dra::objectAs<dra::ResourceClaim>(&object);
    if (!request.isPrioritized || !claim || !claim->allocation)
        return {};
    const std::vector<dra::DeviceResult>& results = claim->allocation->results;
    for (const dra::Alternative& other : request.alternatives) {
        if (std::ranges::count(results, request.resultName(other), &dra::DeviceResult::request) == 0)
            continue;
        if (&other != &way)
            return Cell::muted(&way < &other ? CardContent::tr("Did not fit") : CardContent::tr("Not needed"));
        const auto rank = &way - request.alternatives.data();
        if (rank == 0)
            return Cell::chip(CardContent::tr("Got the preferred one"), Tone::Good);
        return Cell::chip(CardContent::tr("Got fallback %1 of %2").arg(rank).arg(request.alternatives.size() - 1),
                          Tone::Accent);
    }
    return {};
}

QString requestsText(const std::vector<std::string>& requests)
{
    return requests.empty() ? CardContent::tr("All requests") : toQString(join(requests, ", "));
}

/// The device's name, leading to the slice that publishes it.
Cell allocatedDeviceCell(const dra::Snapshot& snapshot, const dra::DeviceId& id)
{
    if (const dra::Pool* pool = snapshot.findPool({id.driver, id.pool})) {
        for (const dra::ResourceSlice* slice : pool->currentSlices()) {
            if (std::ranges::find(slice->devices, id.name, &dra::Device::name) != slice->devices.end())
                return Cell::link(slice->ref(), toQString(id.name));
        }
    }
    if (snapshot.mayLack(dra::kind::ResourceSlice))
        return Cell::plain(id.name);
    return {.text = CardContent::tr("%1 (not published)").arg(toQString(id.name)), .tone = Tone::Warning};
}

CellRow consumerRow(const dra::Snapshot& snapshot, const dra::ObjectRef& consumer, const QString& relation)
{
    const dra::ObjectPtr object = snapshot.find(consumer);
    return {linkIfPresent(snapshot, consumer), Cell::plain(relation), object ? cells::podState(*object) : Cell(),
            object ? cells::podNode(*object) : Cell()};
}

} // namespace

CardContent claimStatus(const dra::Snapshot& /*snapshot*/, const dra::Object& object)
{
    const auto* claim = dra::objectAs<dra::ResourceClaim>(&object);
    if (!claim)
        return {};
    CardContent card{CardContent::tr("Status")};
    card.addFact(CardContent::tr("State"), cells::claimState(object));
    if (!claim->allocation) {
        card.note = CardContent::tr("A claim gets its devices when a pod that uses it is scheduled.");
        return card;
    }
    card.addFact(CardContent::tr("Node"), cells::claimNode(object));
    card.addFact(CardContent::tr("Devices"), Cell::count(std::ssize(claim->allocation->results)));
    card.addFact(CardContent::tr("Consumers"), Cell::count(std::ssize(claim->reservedFor)));
    card.addFact(CardContent::tr("Allocated"), Cell::age(claim->allocation->time));
    return card;
}

CardContent claimSpec(const dra::Snapshot& snapshot, const dra::Object& object)
{
    const dra::ClaimSpec* spec = cells::claimSpecOf(object);
    if (!spec)
        return {};
    CardContent card{CardContent::tr("Spec"),
                     CardContent::tr("%n request(s)", nullptr, static_cast<int>(spec->requests.size())),
                     {CardContent::tr("Request"), CardContent::tr("Outcome"), CardContent::tr("Device Class"),
                      CardContent::tr("Count"), CardContent::tr("Options"), CardContent::tr("Selectors")}};
    for (const dra::Request& request : spec->requests) {
        for (const dra::Alternative& way : request.alternatives) {
            card.rows.push_back({Cell::plain(request.resultName(way)), fallbackCell(object, request, way),
                                 linkIfPresent(snapshot, {dra::kind::DeviceClass, {}, way.className.string()}),
                                 way.wantsAll ? Cell::plain(CardContent::tr("All")) : Cell::count(way.count),
                                 optionsCell(way), Cell::code(toQString(join(way.selectors, "\n")).trimmed())});
        }
    }
    if (!spec->legacyAllocator.empty()) {
        card.note = CardContent::tr("A driver allocates this through %1. Its YAML has the rest.")
                        .arg(toQString(spec->legacyAllocator));
    } else if (std::ranges::any_of(spec->requests, &dra::Request::isPrioritized)) {
        card.note = CardContent::tr("Of the rows of one request, the first that fits is taken.");
    }
    return card;
}

CardContent claimRules(const dra::Snapshot& /*snapshot*/, const dra::Object& object)
{
    const dra::ClaimSpec* spec = cells::claimSpecOf(object);
    if (!spec || (spec->constraints.empty() && spec->config.empty()))
        return {};
    CardContent card{CardContent::tr("Constraints and Configuration"),
                     {},
                     {CardContent::tr("Applies To"), CardContent::tr("Rule"), CardContent::tr("Value")}};
    for (const dra::Constraint& constraint : spec->constraints) {
        const bool isMatch = constraint.kind == dra::Constraint::Kind::Match;
        card.rows.push_back({Cell::plain(requestsText(constraint.requests)),
                             Cell::plain(isMatch ? CardContent::tr("Share the same attribute")
                                                 : CardContent::tr("Differ in the attribute")),
                             Cell::code(toQString(constraint.attribute))});
    }
    for (const dra::DriverConfig& config : spec->config) {
        card.rows.push_back({Cell::plain(requestsText(config.requests)),
                             Cell::plain(CardContent::tr("Parameters for %1").arg(toQString(config.driver))),
                             Cell::code(toQString(toYaml(config.parameters)).trimmed())});
    }
    return card;
}

CardContent claimDevices(const dra::Snapshot& snapshot, const dra::Object& object)
{
    const auto* claim = dra::objectAs<dra::ResourceClaim>(&object);
    if (!claim || !claim->allocation || claim->allocation->results.empty())
        return {};
    CardContent card{CardContent::tr("Allocated Devices"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("Request"), CardContent::tr("Driver"),
                      CardContent::tr("Pool"), CardContent::tr("Share")}};
    card.list(claim->allocation->results, [&](const dra::DeviceResult& result) -> CellRow {
        return {allocatedDeviceCell(snapshot, result.device), Cell::plain(result.request),
                Cell::plain(result.device.driver), Cell::plain(result.device.pool),
                Cell::plain(result.hasAdminAccess ? CardContent::tr("Admin access")
                                                  : cells::amountsText(result.consumedCapacity))};
    });
    return card;
}

CardContent claimConsumers(const dra::Snapshot& snapshot, const dra::Object& object)
{
    const auto* claim = dra::objectAs<dra::ResourceClaim>(&object);
    if (!claim)
        return {};
    CardContent card{
        CardContent::tr("Consumers"),
        {},
        {CardContent::tr("Name"), CardContent::tr("Relation"), CardContent::tr("State"), CardContent::tr("Node")}};
    const QString holds = CardContent::tr("Holds it");
    for (const dra::Consumer& consumer : claim->reservedFor) {
        if (const dra::ApiKind* kind = dra::findApiKindByAlias(consumer.resource))
            card.rows.push_back(consumerRow(snapshot, {kind->name, claim->ns, consumer.name}, holds));
        else
            card.rows.push_back({Cell::plain(concat(consumer.resource, "/", consumer.name)), Cell::plain(holds)});
    }
    for (const dra::Pod* pod : snapshot.podsReferringTo(claim->ref())) {
        if (std::ranges::find(claim->reservedFor, pod->name, &dra::Consumer::name) == claim->reservedFor.end())
            card.rows.push_back(consumerRow(snapshot, pod->ref(), CardContent::tr("Names it")));
    }
    card.explainGaps(snapshot, dra::kind::Pod, CardContent::tr("No pod uses this claim."));
    return card;
}

CardContent templateUsers(const dra::Snapshot& snapshot, const dra::Object& object)
{
    const auto entryOf = [&](const dra::Object& user) {
        const std::span<const dra::ClaimEntry> entries = cells::claimEntriesOf(user);
        const auto entry = std::ranges::find(entries, object.name, &dra::ClaimEntry::templateName);
        return entry != entries.end() ? &*entry : nullptr;
    };
    std::vector<const dra::Object*> users = objectsIn<dra::Object>(snapshot, object.ns, dra::kind::Deployment);
    std::ranges::copy(snapshot.podsReferringTo(object.ref()), std::back_inserter(users));
    std::erase_if(users, [&](const dra::Object* user) { return !entryOf(*user); });

    CardContent card{CardContent::tr("Used By"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("Kind"), CardContent::tr("State"),
                      CardContent::tr("Claim"), CardContent::tr("Node")}};
    card.list(users, [&](const dra::Object* user) -> CellRow {
        return {Cell::link(user->ref()), Cell::plain(kindName(user->kind)), findKind(user->kind)->state(*user),
                Cell::link({dra::kind::ResourceClaim, user->ns, entryOf(*user)->resolvedName()}),
                cells::podNode(*user)};
    });
    card.explainGaps(snapshot, dra::kind::Pod, CardContent::tr("No pod or Deployment names this template."));
    return card;
}

} // namespace claimboard::views::cards
