#include "ui/devicemap/mapcard.h"

#include "base/text.h"
#include "ui/devicemap/devicemap.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "views/kinds/kindtable.h"

#include <QComboBox>
#include <QLineEdit>

namespace claimboard::ui {

namespace {

/// The entries of the box.
enum Colouring { ByState, ByNamespace, ByUse };

} // namespace

struct MapCard::Drawing {
    views::ClusterMap map;
    std::vector<Atom> drivers;
    Atom driver;
};

MapCard::MapCard(QWidget* parent)
    : Card(tr("Devices"), parent)
    , m_filter(new QLineEdit)
    , m_drivers(new QComboBox)
    , m_colours(new QComboBox)
    , m_holder(new Banner(this))
    , m_map(new DeviceMap(tr("Device map"), this))
    , m_absence(note())
    , m_legend(new MapLegend(this))
{
    constexpr int mostLines = 15;
    m_filter->setAccessibleName(tr("Filter by node, model or namespace"));
    m_filter->setToolTip(m_filter->accessibleName());
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(Theme::controlHeight() * 10 / 3);
    m_drivers->setAccessibleName(tr("Driver"));
    m_drivers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_drivers->setMinimumContentsLength(10);
    m_colours->setAccessibleName(tr("Colour"));
    m_colours->addItems({tr("Colour by state"), tr("Colour by namespace")});
    m_map->fitHeightToLines(mostLines);
    for (QWidget* control : std::initializer_list<QWidget*>{m_filter, m_drivers, m_colours})
        addControl(control);
    for (QWidget* part : std::initializer_list<QWidget*>{m_holder, m_map, m_absence, m_legend})
        add(part);
    m_absence->hide();

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_query.text = text.trimmed();
        showHolder({});
    });
    connect(m_drivers, &QComboBox::activated, this,
            [this](int index) { showDriver(index < std::ssize(m_listedDrivers) ? m_listedDrivers[index] : Atom()); });
    connect(m_colours, &QComboBox::activated, this, [this](int colouring) {
        m_query.showsUse = colouring == ByUse;
        redraw();
    });
    connect(&Theme::instance(), &Theme::changed, this, &MapCard::applyColours);
}

void MapCard::setInventory(engine::InventoryPtr inventory, engine::InventoryPtr before)
{
    m_inventory = std::move(inventory);
    m_before = std::move(before);
    redraw();
}

void MapCard::setUsage(cluster::UsagePtr usage)
{
    if (m_colours->count() == ByUse)
        m_colours->addItem(tr("Colour by use"));
    m_query.usage = std::move(usage);
    redraw();
}

void MapCard::showDriver(Atom driver)
{
    m_isDriverChosen = true;
    m_query.driver = driver;
    showHolder({});
}

void MapCard::markDevice(const std::optional<api::DeviceId>& device)
{
    m_query.marked = device;
    m_revealsMark = device.has_value();
    if (device && !m_query.holder) {
        const bool isShown =
            (m_isDriverChosen || !m_query.driver.isEmpty()) && views::isChosenDriver(m_query.driver, device->driver);
        m_isDriverChosen = true;
        if (!isShown)
            m_query.driver = device->driver;
    }
    m_job.cancel();
    redraw();
}

void MapCard::showHolder(const std::optional<api::ObjectRef>& holder)
{
    m_query.holder = holder;
    m_holder->hide();
    if (holder) {
        m_holder->showMessage(Tone::Accent,
                              tr("The devices of %1 %2 are ringed.")
                                  .arg(views::kindName(holder->kind), toQString(holder->key().toString())));
        m_holder->addButton(tr("Show all nodes"), [this] { showHolder({}); });
    }
    m_job.cancel();
    redraw();
}

void MapCard::setFilter(const QString& text)
{
    m_filter->setText(text);
    showHolder({});
}

void MapCard::redraw()
{
    if (!m_inventory)
        return;
    const auto draw = [inventory = m_inventory, before = m_before, query = m_query,
                       isChosen = m_isDriverChosen](const std::stop_token&) mutable {
        if (query.holder)
            query.driver = {};
        else if (!isChosen)
            query.driver = views::likeliestDriver(*inventory, before.get());
        return Drawing{views::mapOf(inventory, query, before), views::driversOf(*inventory), query.driver};
    };
    m_job.refresh(draw, [this](Drawing drawing) { present(std::move(drawing)); });
}

void MapCard::present(Drawing drawing)
{
    const bool isEmpty = drawing.map.rows.empty();
    if (!m_query.holder)
        m_query.driver = drawing.driver;
    listDrivers(drawing.drivers);
    m_drivers->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_listedDrivers, drawing.driver) - m_listedDrivers.begin()));
    setSubtitle(isEmpty ? QString() : tr("%Ln node(s)", nullptr, static_cast<int>(drawing.map.nodeCount)));
    m_looks = std::move(drawing.map.looks);
    m_map->setRows(std::move(drawing.map.rows));
    m_map->setHidden(isEmpty);
    m_legend->setHidden(isEmpty);
    m_absence->setVisible(isEmpty);
    if (m_inventory->snapshot->coverage(api::kind::ResourceSlice) == api::Coverage::Pending)
        m_absence->setText(tr("Loading…"));
    else if (m_inventory->snapshot->mayLack(api::kind::ResourceSlice))
        m_absence->setText(tr("You cannot see all Resource Slices, so devices may exist that are not shown."));
    else if (m_query.holder)
        m_absence->setText(tr("It holds no device."));
    else
        m_absence->setText(drawing.drivers.empty() ? tr("No driver or device plugin offers a device in this cluster.")
                                                   : tr("No node matches."));
    applyColours();
    if (std::exchange(m_revealsMark, false))
        revealMark();
    emit driverChanged();
}

void MapCard::listDrivers(const std::vector<Atom>& drivers)
{
    if (drivers == m_listedDrivers && m_drivers->count() > 0)
        return;
    m_listedDrivers = drivers;
    m_drivers->clear();
    for (const Atom driver : drivers)
        m_drivers->addItem(driver == views::everyAccelerator ? tr("Accelerators") : toQString(driver));
    m_drivers->addItem(tr("All drivers"));
    m_drivers->view()->setMinimumWidth(m_drivers->view()->sizeHintForColumn(0) + space::xl);
}

void MapCard::applyColours()
{
    std::vector<Atom> namespaces;
    if (m_inventory && m_colours->currentIndex() == ByNamespace) {
        for (const engine::NamespaceUse& use : views::usesOf(*m_inventory, m_query.holder ? Atom() : m_query.driver))
            namespaces.push_back(use.ns);
    }
    const NamespaceKey key(namespaces);
    m_map->setNamespaceKey(key);
    m_legend->set(m_looks, key);
}

void MapCard::revealMark()
{
    if (const QModelIndex marked = m_map->markedIndex(); marked.isValid())
        m_map->setCurrentIndex(marked);
}

} // namespace claimboard::ui
