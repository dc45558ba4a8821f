#include "views/kinds/route.h"

#include "api/meta/kinds.h"
#include "base/text.h"
#include "views/kinds/pagenames.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct RouteText {
    Q_DECLARE_TR_FUNCTIONS(Route)
};

Error unknownRoute(const QString& text)
{

    return {.message = RouteText::tr("There is no page \"%1\".").arg(text),
            .nextStep = RouteText::tr("Use one of %1. A kind may be followed by /NAMESPACE and /NAME.")
                            .arg(pageNames().join(QStringLiteral(", ")))};
}

} // namespace

Route Route::list(api::GroupKind kind, Atom ns)
{
    return {.page = pageOf(kind), .ns = ns};
}

Route Route::object(const api::ObjectRef& ref, QString clusterId)
{
    return {.page = list(ref.kind).page, .ns = ref.ns, .name = ref.name, .clusterId = std::move(clusterId)};
}

Result<Route> Route::parse(const QString& text, Atom ns)
{
    QStringList parts = text.trimmed().split(u'/', Qt::SkipEmptyParts);
    const std::string first = parts.value(0).toLower().toStdString();
    for (const Atom fixed : fixedPages()) {
        if (fixed == first && parts.size() == 1)
            return Route{.page = fixed};
    }

    const api::ApiKind* api = api::findApiKindByAlias(first);
    if (!api || !findKind(api->name))
        return unknownRoute(text);
    if (parts.size() > (api->isNamespaced() ? 3 : 2)) {
        const QString pattern = api->isNamespaced()
                                    ? RouteText::tr("\"%1\" has too many parts: write %2/NAMESPACE/NAME.")
                                    : RouteText::tr("\"%1\" has too many parts: write %2/NAME.");
        return Error::badInput(pattern.arg(text, toQString(api->plural)));
    }

    if (api->isNamespaced() && !ns.isEmpty() && parts.size() < 3)
        parts.insert(1, toQString(ns));
    Route route = list(api->name);
    if (api->isNamespaced())
        route.ns = Atom(parts.value(1).toStdString());
    route.name = parts.value(api->isNamespaced() ? 2 : 1).toStdString();
    return route;
}

api::GroupKind Route::kind() const
{
    const auto kinds = api::apiKinds();
    const auto found = std::ranges::find_if(kinds, [this](const api::ApiKind& known) {
        return page.view().starts_with(known.plural) && pageOf(known.name) == page;
    });
    return found != kinds.end() ? found->name : api::GroupKind();
}

QString Route::toString() const
{
    QStringList parts{toQString(page), toQString(ns), toQString(name)};
    parts.removeAll(QString());
    return parts.join(u'/');
}

} // namespace claimboard::views
