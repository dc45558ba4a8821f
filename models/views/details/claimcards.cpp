#include "base/text.h"
#include "inventory/hardware.h"
#include "manifest/yaml/yaml.h"
#include "views/details/cards.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/objectcells.h"
#include "views/kinds/relations.h"

#include <algorithm>

namespace claimboard::views::cards {

namespace {

Cell optionsCell(const api::Alternative& alternative)
{
    QStringList options;
    if (alternative.hasAdminAccess)
        options.append(CardContent::tr("Admin access"));
    if (!alternative.capacity.empty())
        options.append(cells::amountsText(alternative.capacity));
    for (const api::Toleration& toleration : alternative.tolerations) {
        options.append(toleration.key.isEmpty() ? CardContent::tr("Tolerates any taint")
                                                : CardContent::tr("Tolerates %1").arg(toQString(toleration.key)));
    }
    return Cell::plain(options.join(u'\n'));
}

/// Whether an allocated claim got this one of a request's fallbacks.
Cell fallbackCell(const api::Object& object, const api::Request& request, const api::Alternative& way)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    if (!request.isPrioritized || !claim || !claim->allocation)
        return {};
    const std::vector<api::DeviceResult>& results = claim->allocation->results;
    for (const api::Alternative& other : request.alternatives) {
        if (std::ranges::count(results, Atom(request.resultName(other)), &api::DeviceResult::request) == 0)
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
Cell allocatedDeviceCell(const api::Snapshot& snapshot, const api::DeviceId& id)
{
    if (const api::Pool* pool = snapshot.findPool({id.driver, id.pool})) {
        for (const api::ResourceSlice* slice : pool->currentSlices()) {
            if (std::ranges::find(slice->devices, id.name, &api::Device::name) != slice->devices.end())
                return Cell::link(slice->ref(), toQString(id.name));
        }
    }
    if (snapshot.mayLack(api::kind::ResourceSlice))
        return Cell::plain(id.name);
    return {.text = CardContent::tr("%1 (not published)").arg(toQString(id.name)), .tone = Tone::Warning};
}

Cell allocatedModelCell(const api::Snapshot& snapshot, const api::DeviceId& id)
{
    const api::Pool* pool = snapshot.findPool({id.driver, id.pool});
    const api::Device* device = pool ? pool->findDevice(id.name) : nullptr;
    return device && engine::modelAttribute(*device) ? Cell::plain(engine::modelOf(id.driver, *device)) : Cell();
}

CellRow consumerRow(const api::Snapshot& snapshot, const api::ObjectRef& consumer, const QString& relation)
{
    const api::ObjectPtr object = snapshot.find(consumer);
    return {linkIfPresent(snapshot, consumer), Cell::plain(relation), object ? cells::podState(*object) : Cell(),
            object ? cells::podNode(*object) : Cell()};
}

} // namespace

CardContent claimStatus(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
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

CardContent claimSpec(const api::Snapshot& snapshot, const api::Object& object)
{
    const api::ClaimSpec* spec = cells::claimSpecOf(object);
    if (!spec)
        return {};
    CardContent card{CardContent::tr("Spec"),
                     CardContent::tr("%n request(s)", nullptr, static_cast<int>(spec->requests.size())),
                     {CardContent::tr("Request"), CardContent::tr("Outcome"), CardContent::tr("Device Class"),
                      CardContent::tr("Count"), CardContent::tr("Options"), CardContent::tr("Selectors")}};
    for (const api::Request& request : spec->requests) {
        for (const api::Alternative& way : request.alternatives) {
            card.rows.push_back({Cell::plain(request.resultName(way)), fallbackCell(object, request, way),
                                 linkIfPresent(snapshot, {api::kind::DeviceClass, {}, way.className.string()}),
                                 way.wantsAll ? Cell::plain(CardContent::tr("All")) : Cell::count(way.count),
                                 optionsCell(way), Cell::code(toQString(join(way.selectors, "\n")).trimmed())});
        }
    }
    if (!spec->legacyAllocator.isEmpty()) {
        card.note = CardContent::tr("A driver allocates this through %1. Its YAML has the rest.")
                        .arg(toQString(spec->legacyAllocator));
    } else if (std::ranges::any_of(spec->requests, &api::Request::isPrioritized)) {
        card.note = CardContent::tr("Of the rows of one request, the first that fits is taken.");
    }
    return card;
}

CardContent claimRules(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const api::ClaimSpec* spec = cells::claimSpecOf(object);
    if (!spec || (spec->constraints.empty() && spec->config.empty()))
        return {};
    CardContent card{CardContent::tr("Constraints and Configuration"),
                     {},
                     {CardContent::tr("Applies To"), CardContent::tr("Rule"), CardContent::tr("Value")}};
    for (const api::Constraint& constraint : spec->constraints) {
        const bool isMatch = constraint.kind == api::Constraint::Kind::Match;
        card.rows.push_back({Cell::plain(requestsText(constraint.requests)),
                             Cell::plain(isMatch ? CardContent::tr("Share the same attribute")
                                                 : CardContent::tr("Differ in the attribute")),
                             Cell::code(toQString(constraint.attribute))});
    }
    for (const api::Request& request : spec->requests) {
        for (const api::Alternative& way : request.alternatives) {
            for (const api::DerivedAttribute& derived : way.derivedAttributes)
                card.rows.push_back({Cell::plain(request.resultName(way)),
                                     Cell::plain(CardContent::tr("Derive %1").arg(toQString(derived.name))),
                                     Cell::code(toQString(derived.expression).trimmed())});
        }
    }
    for (const api::DriverConfig& config : spec->config) {
        card.rows.push_back({Cell::plain(requestsText(config.requests)),
                             Cell::plain(CardContent::tr("Parameters for %1").arg(toQString(config.driver))),
                             Cell::code(toQString(toYaml(config.parameters)).trimmed())});
    }
    return card;
}

CardContent claimDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    if (!claim || !claim->allocation || claim->allocation->results.empty())
        return {};
    CardContent card{CardContent::tr("Allocated Devices"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("Model"), CardContent::tr("Request"),
                      CardContent::tr("Driver"), CardContent::tr("Pool"), CardContent::tr("Share")}};
    card.list(claim->allocation->results, [&](const api::DeviceResult& result) -> CellRow {
        return {allocatedDeviceCell(snapshot, result.device),
                allocatedModelCell(snapshot, result.device),
                Cell::plain(result.request.view()),
                Cell::plain(result.device.driver),
                Cell::plain(result.device.pool),
                Cell::plain(result.hasAdminAccess ? CardContent::tr("Admin access")
                                                  : cells::amountsText(result.consumedCapacity))};
    });
    return card;
}

CardContent claimConsumers(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    if (!claim)
        return {};
    CardContent card{
        CardContent::tr("Consumers"),
        {},
        {CardContent::tr("Name"), CardContent::tr("Relation"), CardContent::tr("State"), CardContent::tr("Node")}};
    const QString holds = CardContent::tr("Holds it");
    for (const api::Consumer& consumer : claim->reservedFor) {
        if (const api::ApiKind* kind = api::findApiKindByAlias(consumer.resource))
            card.rows.push_back(consumerRow(snapshot, {kind->name, claim->ns, consumer.name}, holds));
        else
            card.rows.push_back({Cell::plain(concat(consumer.resource, "/", consumer.name)), Cell::plain(holds)});
    }
    for (const api::Pod* pod : snapshot.podsReferringTo(claim->ref())) {
        if (std::ranges::find(claim->reservedFor, pod->name, &api::Consumer::name) == claim->reservedFor.end())
            card.rows.push_back(consumerRow(snapshot, pod->ref(), CardContent::tr("Names it")));
    }
    card.explainGaps(snapshot, api::kind::Pod, CardContent::tr("No pod uses this claim."));
    return card;
}

CardContent templateUsers(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto entryOf = [&](const api::Object& user) {
        const std::vector<api::ClaimEntry> entries = cells::claimEntriesOf(user);
        const auto entry = std::ranges::find(entries, object.name, &api::ClaimEntry::templateName);
        return entry != entries.end() ? std::optional(*entry) : std::nullopt;
    };
    std::vector<const api::Object*> users = objectsIn<api::Object>(snapshot, object.ns, api::kind::Deployment);
    std::ranges::copy(snapshot.podsReferringTo(object.ref()), std::back_inserter(users));
    std::erase_if(users, [&](const api::Object* user) { return !entryOf(*user); });

    CardContent card{CardContent::tr("Used By"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("Kind"), CardContent::tr("State"),
                      CardContent::tr("Claim"), CardContent::tr("Node")}};
    card.list(users, [&](const api::Object* user) -> CellRow {
        return {Cell::link(user->ref()), Cell::plain(kindName(user->kind)), findKind(user->kind)->state(*user),
                Cell::link({api::kind::ResourceClaim, user->ns, entryOf(*user)->resolvedName()}),
                cells::podNode(*user)};
    });
    card.explainGaps(snapshot, api::kind::Pod, CardContent::tr("No pod or Deployment names this template."));
    return card;
}

} // namespace claimboard::views::cards
