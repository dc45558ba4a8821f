#include "ui/overview/overviewpage.h"

#include "inventory/largestrequest.h"
#include "ui/actions/actioncommands.h"
#include "ui/details/contentcard.h"
#include "ui/devicemap/devicemap.h"
#include "ui/devicemap/mapcard.h"
#include "ui/finder/finderdialog.h"
#include "ui/overview/attentioncard.h"
#include "ui/overview/supplytiles.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/whatif/whatifpage.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/whileshown.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/inventorycache.h"
#include "views/clusters/menu.h"
#include "views/devicemap/devicefacts.h"

#include "ui/usage/trendcard.h"
#include "ui/widgets/banner.h"
#include "views/usage/usagecards.h"
#include <QMenu>
#include <QScrollArea>

namespace claimboard::ui {

OverviewPage::OverviewPage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("Overview"))
    , m_cluster(cluster)
    , m_offer(new Banner(this))
    , m_caveat(new Banner(this))
    , m_tiles(new SupplyTiles(this))
    , m_map(new MapCard(this))
    , m_models(new ContentCard(context, cluster, this))
    , m_classes(new ContentCard(context, cluster, this))
    , m_device(new ContentCard(context, cluster, this))
    , m_trend(new TrendCard(cluster, Qt::Vertical, this))
    , m_attention(new AttentionCard(context, cluster, this))
    , m_use(new ContentCard(context, cluster, this))
{
    addHeaderControls();
    setUpMap();
    setUpDeviceCard();
    followUsage();
    QWidget* side = widgetOf(column({m_device, m_trend, m_attention, m_use, stretch}, space::l));
    side->setFixedWidth(11 * Theme::controlHeight());
    addScrolling(column({m_offer,
                         m_caveat,
                         m_tiles,
                         {row({{column({m_map, m_models, m_classes, stretch}, space::l), 1}, side}, space::l), 1}},
                        space::l));

    connect(&cluster, &cluster::Cluster::servedKindsChanged, this, &OverviewPage::updateOffer);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &OverviewPage::updateOffer);
    connect(&context.settings(), &views::Settings::menuChanged, this, &OverviewPage::updateOffer);
    updateOffer();

    const auto count = [inventories = views::InventoryCache::of(cluster)](const api::SnapshotPtr& snapshot,
                                                                          const std::stop_token& stop) {
        const engine::InventoryPtr counted = inventories->inventoryOf(snapshot, stop);
        if (!counted)
            return counted;
        engine::Inventory inventory = *counted;
        engine::measureLargestRequests(inventory, {.now = views::currentTime(), .stop = stop});
        return std::make_shared<const engine::Inventory>(std::move(inventory));
    };
    m_job.follow(cluster, count, [this](engine::InventoryPtr inventory) { present(std::move(inventory)); });
    runWhileShown(m_job, *this);
}

void OverviewPage::open(Context& context, const QString& clusterId, std::function<void(OverviewPage&)> arrived)
{
    context.go({.page = views::page::overview, .clusterId = clusterId}, [arrived = std::move(arrived)](Page* page) {
        if (auto* overview = qobject_cast<OverviewPage*>(page))
            arrived(*overview);
    });
}

void OverviewPage::showDevice(const api::DeviceId& device)
{
    m_map->setFilter({});
    select(device);
}

void OverviewPage::showOnMap(const api::ObjectRef& object)
{
    select({});
    const bool isNode = object.kind == api::kind::Node;
    m_map->setFilter(isNode ? QString::fromStdString(object.name) : QString());
    if (isNode)
        m_map->showDriver({});
    else
        m_map->showHolder(object);
    revealMap();
}

void OverviewPage::addHeaderControls()
{
    const QString keys = FinderDialog::shortcut().toString(QKeySequence::NativeText);
    QPushButton* finder = button(tr("Go to anything (%1)").arg(keys), ButtonLook::Plain, this,
                                 [this] { FinderDialog::showFor(context()); });
    finder->setIcon(icon("search"));
    header()->addControl(finder);

    QPushButton* create =
        button(tr("Create claim"), ButtonLook::Primary, this, [this] { context().create(api::kind::ResourceClaim); });
    const auto updateCreate = [this, create] {
        // The permission is checked later, since it depends on the namespace.
        const api::GroupKind kind = api::kind::ResourceClaim;
        const bool isOffered = m_cluster.served(kind) && !m_cluster.isReadOnly();
        create->setHidden(m_cluster.snapshot()->coverage(kind) == api::Coverage::NotServed);
        setRefusal(create, isOffered ? QString() : context().clusters().refusal(m_cluster, "create", kind, {}));
    };
    connect(&m_cluster, &cluster::Cluster::statusChanged, create, updateCreate);
    connect(&m_cluster, &cluster::Cluster::servedKindsChanged, create, updateCreate);
    connect(&m_cluster, &cluster::Cluster::readOnlyChanged, create, updateCreate);
    connect(&m_cluster, &cluster::Cluster::snapshotChanged, create, updateCreate);
    header()->addControl(create);
    updateCreate();
}

void OverviewPage::setUpMap()
{
    connect(m_map, &MapCard::driverChanged, this, &OverviewPage::updateUse);
    connect(m_map->map(), &DeviceMap::deviceActivated, this, [this](const api::DeviceId& device) { select(device); });
    connect(m_map->map(), &DeviceMap::nodeActivated, this, [this](Atom node) {
        context().open(m_cluster, {api::kind::Node, {}, node.string()});
    });
    connect(m_map->map(), &DeviceMap::menuRequested, this, &OverviewPage::showMenu);
}

void OverviewPage::setUpDeviceCard()
{
    QToolButton* actions = iconButton("ellipsis", tr("Device actions"));
    connect(actions, &QToolButton::clicked, this, [this, actions] {
        const engine::NodeStock* node = m_inventory->findNodeOf(*m_selected);
        showMenu(node ? node->name : Atom(), *m_selected, actions->mapToGlobal(actions->rect().bottomLeft()));
    });
    QToolButton* close = iconButton("x", tr("Close the device"));
    connect(close, &QToolButton::clicked, this, [this] {
        m_map->map()->setFocus();
        select({});
    });
    m_device->addControl(actions);
    m_device->addControl(close);
}

void OverviewPage::followUsage()
{
    views::UsageStore& store = views::UsageStore::of(m_cluster);
    const auto show = [this, &store] {
        if (!isVisible() || !store.usage())
            return;
        if (!store.error() || store.error()->category != Error::Category::NotServed)
            m_map->setUsage(store.usage());
        m_attention->setUsageConcerns(store.concerns());
        updateDeviceCard();
    };
    connect(&store, &views::UsageStore::changed, this, show);
    followVisibility(*this, this, [this, &store, show](bool isShown) {
        store.setWanted(this, isShown);
        show();
    });
}

void OverviewPage::present(engine::InventoryPtr inventory)
{
    m_inventory = std::move(inventory);
    m_tiles->setTiles(views::supplyTiles(*m_inventory, SupplyTiles::capacity));
    m_map->setInventory(m_inventory);
    m_models->setContent(views::modelSupply(*m_inventory));
    m_classes->setContent(views::classSupply(*m_inventory));
    m_attention->setInventory(m_inventory);
    updateDeviceCard();
    m_caveat->showMessage(Tone::Warning, views::countingCaveat(*m_inventory));
}

void OverviewPage::select(const std::optional<api::DeviceId>& device)
{
    m_selected = device;
    m_map->markDevice(device);
    updateDeviceCard();
    if (device)
        revealMap();
}

void OverviewPage::showMenu(Atom node, const api::DeviceId& device, const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const engine::NodeStock* stock = device.name.isEmpty() ? nullptr : m_inventory->findNodeOf(device);
    const bool isPublished = stock && stock->findUnit(device)->device;
    for (const DeviceAction& action : context().registry().deviceActions) {
        if (isPublished && (!action.isOffered || action.isOffered(m_cluster)))
            menu->addAction(action.text, this, [this, run = action.run, device] { run(context(), m_cluster, device); });
    }
    addActionsOnMap(*menu, context(), m_cluster, node, device);
    menu->addSeparator();
    addRehearsals(*menu, node, isPublished ? device : api::DeviceId(), this,
                  [this](const engine::Change& change) { WhatIfPage::open(context(), m_cluster, {change}); });
    menu->popup(position);
}

void OverviewPage::updateDeviceCard()
{
    views::CardContent facts =
        m_selected && m_inventory ? views::deviceFacts(*m_inventory, *m_selected) : views::CardContent();
    const engine::NodeStock* node = m_selected && m_inventory ? m_inventory->findNodeOf(*m_selected) : nullptr;
    std::optional<views::TrendSubject> unit;
    if (node)
        unit = node->findUnit(*m_selected)->id;
    if (const views::UsageStore& store = views::UsageStore::of(m_cluster); unit && store.usage())
        views::addUsageFacts(facts, *store.usage(), std::get<api::DeviceId>(*unit));
    m_device->setContent(std::move(facts));
    m_trend->setSubject(unit);
}

void OverviewPage::updateUse()
{
    m_use->setContent(views::namespaceUse(*m_inventory, m_map->driver()));
}

void OverviewPage::updateOffer()
{
    views::Settings& settings = context().settings();
    if (!views::shouldOfferDraItems(settings, m_cluster))
        return m_offer->hide();
    m_offer->showMessage(Tone::Accent, tr("This cluster has Dynamic Resource Allocation."),
                         tr("Its claims, templates, slices and classes can have their place in the sidebar."));
    m_offer->addButton(tr("Show DRA items"), [&settings] { views::chooseDraItems(settings, true); });
    m_offer->addButton(tr("No, thanks"), [&settings] { views::chooseDraItems(settings, false); });
}

void OverviewPage::revealMap()
{
    findChild<QScrollArea*>()->ensureVisible(0, m_map->y(), 0, 0);
}

} // namespace claimboard::ui
