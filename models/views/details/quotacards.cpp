#include "api/core/policies.h"
#include "base/text.h"
#include "views/details/cards.h"
#include "views/kinds/quotacells.h"

namespace claimboard::views::cards {

CardContent quotas(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* single = api::objectAs<api::ResourceQuota>(&object);
    const std::vector<const api::ResourceQuota*> shown =
        single ? std::vector{single} : snapshot.allIn<api::ResourceQuota>(Atom(object.name));
    if (shown.empty() && !snapshot.mayLack(api::kind::ResourceQuota))
        return {};

    CardContent card{single ? CardContent::tr("Limits") : CardContent::tr("Resource Quotas"),
                     {},
                     {CardContent::tr("Quota"), CardContent::tr("Resource"), CardContent::tr("Use"),
                      CardContent::tr("Used"), CardContent::tr("Scopes")}};
    for (const api::ResourceQuota* quota : shown) {
        QStringList scopes;
        for (const api::Requirement& scope : quota->scopes)
            scopes.append(toQString(scope.key));
        for (const api::ResourceList::Entry& limit : quota->hard) {
            card.rows.push_back({single ? Cell() : Cell::link(quota->ref()), Cell::plain(limit.name),
                                 cells::quotaShare(*quota, limit.name), cells::quotaUse(*quota, limit.name),
                                 Cell::plain(scopes.join(QStringLiteral(", ")))});
        }
    }
    if (!single)
        card.explainGaps(snapshot, api::kind::ResourceQuota, {});
    return card;
}

} // namespace claimboard::views::cards
