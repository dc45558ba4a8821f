#include "views/clusters/menu.h"

#include "base/text.h"
#include "views/clusters/clusterset.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/route.h"
#include "views/settings/settings.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct Menu {
    Q_DECLARE_TR_FUNCTIONS(Menu)
};

std::vector<MenuItem> branchItems(Branch branch, const Settings& settings, const ClusterSet& clusters)
{
    std::vector<MenuItem> items;
    for (const KindInfo& info : kindTable()) {
        if (info.branch != branch)
            continue;
        const auto serves = [&](const cluster::Cluster* cluster) { return info.isOfferedBy(*cluster); };
        items.push_back({.title = info.plural(),
                         .page = info.page(),
                         .isChecked = settings.menuChoice(toQString(info.page())).value_or(branch != Branch::Dra),
                         .isServed = std::ranges::any_of(clusters.all(), serves)});
    }
    return items;
}

void dropHiddenItems(std::vector<MenuItem>& items)
{
    for (MenuItem& item : items)
        dropHiddenItems(item.children);
    std::erase_if(items, [](const MenuItem& item) {
        return item.page.isEmpty() ? item.children.empty() : !item.isChecked || !item.isServed;
    });
}

QStringList unchosenDraPages(const Settings& settings)
{
    QStringList pages;
    for (const KindInfo& info : kindTable()) {
        if (info.branch == Branch::Dra && !settings.menuChoice(toQString(info.page())))
            pages.append(toQString(info.page()));
    }
    if (!settings.menuChoice(toQString(page::poolStatus)))
        pages.append(toQString(page::poolStatus));
    return pages;
}

} // namespace

std::vector<MenuItem> wholeMenu(const Settings& settings, const ClusterSet& clusters)
{
    const auto choosable = [&](const QString& title, Atom page) {
        return MenuItem{.title = title, .page = page, .isChecked = settings.menuChoice(toQString(page)).value_or(true)};
    };
    const auto fixed = [](const QString& title, Atom page) {
        return MenuItem{.title = title, .page = page, .isFixed = true};
    };

    const auto about = [&](api::GroupKind kind, const QString& title, Atom page, bool isCheckedAtFirst) {
        const auto serves = [kind](const cluster::Cluster* cluster) { return cluster->served(kind) != nullptr; };
        return MenuItem{.title = title,
                        .page = page,
                        .isChecked = settings.menuChoice(toQString(page)).value_or(isCheckedAtFirst),
                        .isServed = std::ranges::any_of(clusters.all(), serves)};
    };

    std::vector<MenuItem> draItems = branchItems(Branch::Dra, settings, clusters);
    draItems.push_back(about(api::kind::DeviceClass, Menu::tr("Pool Status"), page::poolStatus, false));
    std::vector<MenuItem> resources = branchItems(Branch::ClusterResources, settings, clusters);
    resources.push_back(about(api::kind::Node, Menu::tr("Extended Resources"), page::extendedResources, true));
    resources.push_back(choosable(Menu::tr("All Resources"), page::allResources));
    resources.back().isServed = std::ranges::any_of(
        clusters.all(), [](const cluster::Cluster* cluster) { return !cluster->servedKinds().empty(); });
    resources.insert(resources.begin(),
                     {.title = Menu::tr("Structured Resources (DRA)"), .children = std::move(draItems)});
    return {
        choosable(Menu::tr("Overview"), page::overview),
        choosable(Menu::tr("Queue"), page::queue),
        choosable(Menu::tr("What-if"), page::whatIf),
        choosable(Menu::tr("Usage"), page::usage),
        {.title = Menu::tr("Cluster Resources"), .children = std::move(resources)},
        {.title = Menu::tr("Workloads"), .children = branchItems(Branch::Workloads, settings, clusters)},
        {.title = Menu::tr("System Settings"),
         .children = {fixed(Menu::tr("Menu Item Settings"), page::settings),
                      fixed(Menu::tr("Clusters"), page::clusters), fixed(Menu::tr("Appearance"), page::appearance)}},
    };
}

std::vector<MenuItem> visibleMenu(const Settings& settings, const ClusterSet& clusters)
{
    std::vector<MenuItem> items = wholeMenu(settings, clusters);
    dropHiddenItems(items);
    return items;
}

bool shouldOfferDraItems(const Settings& settings, const cluster::Cluster& cluster)
{
    // A file is taken to serve DRA, which says nothing of the cluster that it came from.
    const api::SnapshotPtr snapshot = cluster.snapshot();
    if (snapshot->fileSource() && snapshot->pools().size() == 0 &&
        snapshot->table(api::kind::ResourceClaim).size() == 0)
        return false;
    return cluster.servesGroup(api::resourceGroup) && !unchosenDraPages(settings).isEmpty();
}

void chooseDraItems(Settings& settings, bool areChecked)
{
    QHash<QString, bool> choices;
    for (const QString& page : unchosenDraPages(settings))
        choices.insert(page, areChecked);
    settings.setMenuChoices(choices);
}

} // namespace claimboard::views
