#include "views/drafts/replacementquota.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/quantity.h"
#include "simulation/admission/quotausage.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

bool isQuotaExceeded(const Error& error)
{
    // The server gives it no reason code of its own.
    return error.category == Error::Category::Forbidden && error.toString().contains(u"exceeded quota: ");
}

std::vector<Problem> quotaShortfalls(const std::vector<Value>& quotas, const Value& old, const Value& wanted,
                                     const api::Snapshot& snapshot)
{
    const api::ObjectPtr oldObject = api::decode(old);
    const api::ObjectPtr wantedObject = api::decode(wanted);
    std::vector<Problem> shortfalls;
    for (const Value& quota : quotas) {
        const auto decoded = api::objectAs<api::ResourceQuota>(api::decode(quota));
        if (!decoded)
            continue;
        const api::ResourceList freed = engine::usageOf(*oldObject, *decoded, snapshot);
        for (const auto& [resource, count] : engine::usageOf(*wantedObject, *decoded, snapshot)) {
            const std::optional<Quantity> hard = Quantity::parse(quota["status"]["hard"][resource].text());
            if (!hard)
                continue;
            // Where nothing has been counted yet, the server admits nothing.
            const std::optional<Quantity> used = Quantity::parse(quota["status"]["used"][resource].text());
            const Quantity others = used ? std::max(*used - freed[resource], Quantity()) : *hard;
            const Quantity room = std::max(*hard - others, Quantity());
            if (room >= count)
                continue;
            shortfalls.push_back(
                {.message = QCoreApplication::translate("Drafts", "Quota %1 leaves %2 of %3, and it needs %4.")
                                .arg(toQString(quota["metadata"]["name"].text()), toQString(room.toString()),
                                     toQString(resource), toQString(count.toString()))});
        }
    }
    return shortfalls;
}

} // namespace claimboard::views
