// The list's controls and what it says of its clusters. What can be done to rows is in listactions.cpp.

#include "ui/lists/listpage.h"

#include "base/text.h"
#include "ui/lists/objecttable.h"
#include "ui/shell/context.h"
#include "ui/shell/hintbanner.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/painting.h"
#include "views/clusters/clusterset.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace claimboard::ui {

namespace {

QString treeMemoryKey(const views::KindInfo& kind)
{
    return QStringLiteral("tree/") + toQString(kind.page());
}

} // namespace

ListPage::ListPage(Context& context, const views::KindInfo& kind)
    : Page(context, kind.plural())
    , m_kind(kind)
    , m_model(new views::ObjectListModel(kind, context.clusters(), this))
    , m_table(new ObjectTable(*m_model, context.settings()))
    , m_search(new QLineEdit)
    , m_modes(new QButtonGroup(this))
    , m_cacheStatus(new Chip)
    , m_hintArea(column())
    , m_emptyState(new EmptyState)
{
    addControls();
    body()->addLayout(m_hintArea);
    const auto [first, last] = context.registry().listSections.equal_range(kind.kind);
    for (auto section = first; section != last; ++section)
        body()->addWidget(section->second(context, this));
    auto* card = new Card;
    card->layout()->setContentsMargins(space::s, space::xs, space::s, space::s);
    card->add({m_table, 1});
    card->add({m_emptyState, 1});
    body()->addWidget(card, 1);
    setFocusProxy(m_table);
    addShortcuts();

    m_loadingDelay.setSingleShot(true);
    m_loadingDelay.start(std::chrono::milliseconds(500));
    connect(&m_loadingDelay, &QTimer::timeout, this, &ListPage::refresh);
    connect(&m_tick, &QTimer::timeout, this, &ListPage::refresh);
    connect(m_model, &views::ObjectListModel::updated, this, &ListPage::refresh);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &ListPage::refresh);
    connect(m_table, &TableView::cellActivated, this, &ListPage::activateCell);
    connect(m_table, &TableView::rowActivated, this, [this](const QModelIndex& index) { openRow(index.row()); });
    connect(m_table, &TableView::menuRequested, this, &ListPage::fillRowMenu);
    setTree(context.settings().memory(treeMemoryKey(kind)).toBool());
}

void ListPage::addControls()
{
    m_search->setAccessibleName(tr("Filter"));
    m_search->setPlaceholderText(tr("Name, state or label"));
    m_search->setClearButtonEnabled(true);
    m_search->findChild<QToolButton*>()->setAccessibleName(tr("Clear the filter"));
    m_search->setFixedWidth(7 * Theme::controlHeight());
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, m_model, &views::ObjectListModel::setSearch);
    header()->addControl(m_search);

    QHBoxLayout* modes = row({}, 2);
    for (const QString& title : {tr("Search"), tr("Tree")}) {
        QPushButton* mode = button(title, ButtonLook::Quiet);
        mode->setCheckable(true);
        m_modes->addButton(mode, modes->count());
        modes->addWidget(mode);
    }
    connect(m_modes, &QButtonGroup::idClicked, this, [this](int id) { setTree(id == 1); });
    header()->addControl(modes);
    header()->addControl(m_cacheStatus);

    if (m_kind.isEditable) {
        m_create = button(tr("Create"), ButtonLook::Primary, this, [this] { create(); });
        header()->addControl(m_create);
    }
    QToolButton* more = menuButton(tr("More"));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, menu = more->menu()] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        m_table->fillColumnMenu(*menu);
        menu->addSeparator();
        menu->addAction(findChild<QAction*>(QStringLiteral("list.export")));
    });
    header()->addControl(more);
}

void ListPage::setTree(bool isTree)
{
    m_modes->button(isTree ? 1 : 0)->setChecked(true);
    m_model->setTree(isTree);
    if (context().settings().memory(treeMemoryKey(m_kind)).toBool() != isTree)
        context().settings().remember(treeMemoryKey(m_kind), isTree);
}

void ListPage::enter(const views::Route& route)
{
    if (!route.ns.isEmpty())
        m_search->setText(QStringLiteral("ns:") + toQString(route.ns));
}

void ListPage::showEvent(QShowEvent* /*event*/)
{
    m_model->setPaused(false);
    refresh();
}

void ListPage::hideEvent(QHideEvent* /*event*/)
{
    m_model->setPaused(true);
    m_tick.stop();
}

bool ListPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape)
        m_search->clear();
    else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter)
        focusTable();
    return false;
}

void ListPage::focusTable()
{
    if (m_table->isHidden())
        return;
    if (!m_table->selectionModel()->hasSelection())
        m_table->setCurrentIndex(m_model->index(0, m_model->columnOf(views::ListColumn::Role::Name)));
    m_table->setFocus(Qt::TabFocusReason);
}

void ListPage::refresh()
{
    if (!isVisible())
        return;
    const std::vector<cluster::Cluster*>& clusters = context().clusters().all();
    const views::Cell status = views::cacheChip(clusters, m_kind.kind);
    m_cacheStatus->set(status.text, status.tone);
    m_cacheStatus->setToolTip(plainToolTip(status.hint));
    m_cacheStatus->setAccessibleDescription(status.hint);
    // Only a stale state has an age to keep current.
    if (status.tone == Tone::Warning)
        m_tick.start(std::chrono::seconds(1));
    else
        m_tick.stop();

    const int total = m_model->totalCount();
    const QString totalText = QLocale().toString(total);
    header()->setSubtitle(total == 0 ? QString()
                          : m_model->query().hasSearch()
                              ? tr("%1 of %2").arg(QLocale().toString(m_model->listing().matchCount), totalText)
                              : totalText);
    if (m_create)
        setRefusal(m_create, createRefusal());
    refreshHints();
    refreshEmptyState();
}

void ListPage::refreshHints()
{
    std::size_t used = 0;
    for (cluster::Cluster* cluster : context().clusters().all()) {
        for (const auto& hint : {views::connectionHint(*cluster), views::coverageHint(*cluster, m_kind.kind)}) {
            if (!hint)
                continue;
            if (used == m_hints.size())
                m_hintArea->addWidget(m_hints.emplace_back(new HintBanner(this)));
            m_hints[used++]->setHint(cluster, hint);
        }
    }
    for (; used < m_hints.size(); ++used)
        m_hints[used]->setHint(nullptr, std::nullopt);
}

void ListPage::refreshEmptyState()
{
    const bool isEmpty = m_model->rowCount() == 0;
    m_table->setHidden(isEmpty);
    m_emptyState->setHidden(!isEmpty);
    if (!isEmpty)
        return;

    const auto say = [this](const char* iconName, const QString& headline, const QString& detail = {}) {
        const bool isNews = std::exchange(m_emptyMessage, headline) != headline;
        if (isNews || headline.isEmpty())
            m_emptyState->setMessage(iconName, headline, detail);
        return isNews;
    };
    const std::vector<cluster::Cluster*>& clusters = context().clusters().all();
    const auto anyCluster = [&](const auto& test) { return std::ranges::any_of(clusters, test); };
    const auto hasCoverage = [this](api::Coverage coverage) {
        return [this, coverage](const cluster::Cluster* open) {
            return open->snapshot()->coverage(m_kind.kind) == coverage;
        };
    };

    if (clusters.empty()) {
        if (say("unplug", tr("No cluster is open.")))
            m_emptyState->addButton(tr("Open a Cluster"), [this] { context().go({views::page::clusters}); });
    } else if (m_model->totalCount() > 0 && m_model->query().hasSearch()) {
        if (say("search", tr("Nothing matches the filter.")))
            m_emptyState->addButton(tr("Show All"), [this] { m_search->clear(); });
    } else if (m_model->isBusy() ||
               anyCluster([this](const auto* open) { return views::isAwaiting(*open, m_kind.kind); })) {
        say(nullptr, m_loadingDelay.isActive() ? QString() : tr("Loading…"));
    } else if (anyCluster(hasCoverage(api::Coverage::Forbidden)) || anyCluster(hasCoverage(api::Coverage::Partial))) {
        say("lock", tr("There may be %1 that you cannot see.").arg(m_kind.plural()));
    } else if (anyCluster(hasCoverage(api::Coverage::Pending)) ||
               anyCluster([](const auto* open) { return views::connectionHint(*open).has_value(); })) {
        say("unplug", tr("The list is unknown until the cluster answers."));
    } else if (!anyCluster(hasCoverage(api::Coverage::Complete))) {
        say("inbox", tr("No open cluster serves %1.").arg(m_kind.plural()));
    } else {
        say("inbox", tr("There are no %1 yet.").arg(m_kind.plural()),
            m_kind.isEditable ? tr("Use Create to add one.") : tr("They appear when a driver publishes them."));
    }
}

void registerLists(Registry& registry)
{
    for (const views::KindInfo& kind : views::kindTable())
        registry.pages.try_emplace(kind.page(), [&kind](Context& context) { return new ListPage(context, kind); });
    registry.services.emplace_back(&ListPage::describeShortcuts);
}

} // namespace claimboard::ui
