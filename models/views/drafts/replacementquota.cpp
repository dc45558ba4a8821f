#include "views/drafts/replacementquota.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/quantity.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace claimboard::views {

namespace {

/// By the names that a quota's spec.hard uses.
using QuotaUsage = std::map<std::string, std::int64_t>;

/// Of a request's fallbacks, the largest for each class counts.
std::map<Atom, std::int64_t> devicesByClass(const api::ClaimSpec& spec)
{
    std::map<Atom, std::int64_t> total;
    for (const api::Request& request : spec.requests) {
        std::map<Atom, std::int64_t> largest;
        for (const api::Alternative& alternative : request.alternatives) {
            std::int64_t& count = largest[alternative.className];
            count = std::max<std::int64_t>(count, alternative.wantsAll ? api::maxDevicesPerClaim : alternative.count);
        }
        for (const auto& [className, count] : largest)
            total[className] += count;
    }
    return total;
}

QuotaUsage quotaUsageOf(const Value& manifest, const api::Snapshot& snapshot)
{
    const api::ObjectPtr object = api::decode(manifest);
    QuotaUsage usage;
    if (const api::ApiKind* kind = api::findApiKind(object->kind))
        usage[concat("count/", kind->plural, ".", kind->name.group())] = 1;
    const auto* claim = api::objectAs<api::ResourceClaim>(object.get());
    if (!claim)
        return usage;
    for (const auto& [className, count] : devicesByClass(claim->spec)) {
        usage[concat(className.view(), ".deviceclass.resource.k8s.io/devices")] += count;
        // A release that backs extended resources with classes may count the devices under those names too.
        usage[concat("requests.deviceclass.resource.kubernetes.io/", className.view())] += count;
        const auto* deviceClass = snapshot.find<api::DeviceClass>({}, className.string());
        if (deviceClass && !deviceClass->extendedResourceName.isEmpty())
            usage[concat("requests.", deviceClass->extendedResourceName.view())] += count;
    }
    return usage;
}

} // namespace

bool isQuotaExceeded(const Error& error)
{
    // The server gives it no reason code of its own.
    return error.category == Error::Category::Forbidden && error.toString().contains(u"exceeded quota: ");
}

std::vector<Problem> quotaShortfalls(const std::vector<Value>& quotas, const Value& old, const Value& wanted,
                                     const api::Snapshot& snapshot)
{
    QuotaUsage freed = quotaUsageOf(old, snapshot);
    const QuotaUsage needed = quotaUsageOf(wanted, snapshot);
    std::vector<Problem> shortfalls;
    for (const Value& quota : quotas) {
        for (const auto& [resource, count] : needed) {
            const std::optional<Quantity> hard = Quantity::parse(quota["status"]["hard"][resource].text());
            if (!hard)
                continue;
            // Where nothing has been counted yet, the server admits nothing.
            const std::optional<Quantity> used = Quantity::parse(quota["status"]["used"][resource].text());
            const Quantity others = used ? std::max(*used - Quantity(freed[resource]), Quantity()) : *hard;
            const Quantity room = std::max(*hard - others, Quantity());
            if (room >= Quantity(count))
                continue;
            shortfalls.push_back(
                {.message = QCoreApplication::translate("Drafts", "Quota %1 leaves %2 of %3, and it needs %4.")
                                .arg(toQString(quota["metadata"]["name"].text()), toQString(room.toString()),
                                     toQString(resource), QString::number(count))});
        }
    }
    return shortfalls;
}

} // namespace claimboard::views
