#include "ui/lists/listpage.h"

#include "base/files.h"
#include "base/text.h"
#include "ui/details/objectcommands.h"
#include "ui/lists/namespacepicker.h"
#include "ui/lists/objecttable.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/hintbanner.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/kindcoverage.h"
#include "views/clusters/kindwatch.h"
#include "views/lists/listexport.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace claimboard::ui {

namespace {

QString treeMemoryKey(const views::KindInfo& kind)
{
    return QStringLiteral("tree/") + toQString(kind.page());
}

std::array<Actions::Shortcut, 4> listShortcuts()
{
    return {{{QStringLiteral("list.filter"), ListPage::tr("Filter the list"), Qt::CTRL | Qt::Key_F},
             {QStringLiteral("list.tree"), ListPage::tr("Switch between Search and Tree"), Qt::CTRL | Qt::Key_T},
             {QStringLiteral("list.create"), ListPage::tr("Create"), Qt::CTRL | Qt::Key_N},
             {QStringLiteral("list.export"), ListPage::tr("Export as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E}}};
}

ListPage* listPageOf(Context& context, const views::KindInfo& kind)
{
    if (!kind.isHistory)
        return new ListPage(context, kind);
    auto* watch = new views::KindWatch(context.clusters(), kind.kind, cluster::WatchForm::Objects);
    auto* page = new ListPage(context, kind, watch);
    watch->setParent(page);
    followVisibility(*page, watch, [watch](bool isShown) { watch->setPaused(!isShown); });
    return page;
}

} // namespace

ListPage::ListPage(Context& context, const views::KindInfo& kind, const views::KindWatch* watch)
    : Page(context, kind.plural())
    , m_kind(kind)
    , m_watch(watch)
    , m_model(new views::ObjectListModel(kind, context.clusters(), this, watch))
    , m_table(new ObjectTable(*m_model, context.settings()))
    , m_card(new Card)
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
    m_card->layout()->setContentsMargins(space::s, space::xs, space::s, space::s);
    m_card->add({m_table, 1});
    m_card->add({m_emptyState, 1});
    body()->addWidget(m_card, 1);
    body()->addStretch();
    setFocusProxy(m_table);
    addShortcuts();

    m_loadingDelay.setSingleShot(true);
    m_loadingDelay.start(std::chrono::milliseconds(500));
    connect(&m_loadingDelay, &QTimer::timeout, this, &ListPage::refresh);
    connect(&m_tick, &QTimer::timeout, this, &ListPage::refresh);
    connect(m_model, &views::ObjectListModel::updated, this, &ListPage::refresh);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &ListPage::refresh);
    if (watch)
        connect(watch, &views::KindWatch::changed, this, &ListPage::refresh);
    connect(m_table, &TableView::cellActivated, this, &ListPage::activateCell);
    connect(m_table, &TableView::rowActivated, this, [this](const QModelIndex& index) { openRow(index.row()); });
    connect(m_table, &TableView::menuRequested, this, &ListPage::fillRowMenu);
    setTree(context.settings().memory(treeMemoryKey(kind)).toBool());
}

void ListPage::addControls()
{
    if (m_kind.isNamespaced()) {
        m_namespaces = new NamespacePicker(context(), m_kind.kind);
        connect(m_namespaces, &NamespacePicker::pickedChanged, m_model, &views::ObjectListModel::setNamespace);
        header()->addControl(m_namespaces);
    }
    m_search->setAccessibleName(tr("Filter"));
    m_search->setPlaceholderText(m_namespaces ? tr("Filter") : tr("Name, state or label"));
    m_search->setToolTip(tr("Name, state or label"));
    m_search->setClearButtonEnabled(true);
    m_search->findChild<QToolButton*>()->setAccessibleName(tr("Clear the filter"));
    m_search->setFixedWidth((m_namespaces ? 5 : 7) * Theme::controlHeight());
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, m_model, &views::ObjectListModel::setSearch);
    header()->addControl(m_search);

    if (m_kind.filter.keeps) {
        m_filter = new QCheckBox(QCoreApplication::translate("Kinds", m_kind.filter.title));
        connect(m_filter, &QCheckBox::toggled, m_model, &views::ObjectListModel::setFiltered);
        header()->addControl(m_filter);
    }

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
    if (m_namespaces && !route.ns.isEmpty())
        m_namespaces->pick(route.ns);
}

void ListPage::showAll()
{
    m_search->clear();
    if (m_filter)
        m_filter->setChecked(false);
    if (m_namespaces)
        m_namespaces->pick({});
}

/// Whether any open cluster serves the kind, or may yet turn out to.
bool ListPage::isServed() const
{
    return std::ranges::any_of(m_model->clusters(), [this](const cluster::Cluster* open) {
        return m_model->snapshotOf(*open)->coverage(m_kind.kind) != api::Coverage::NotServed;
    });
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
    const std::vector<cluster::Cluster*> clusters = m_model->clusters();
    const views::Cell status = views::cacheChip(clusters, m_kind.kind, m_watch);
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
    for (cluster::Cluster* cluster : m_model->clusters()) {
        // That it lacks the kind is said once: by the offer to install it, or by the empty list if all clusters do.
        const bool isSaidElsewhere = m_model->snapshotOf(*cluster)->coverage(m_kind.kind) == api::Coverage::NotServed &&
                                     (m_kind.isOfferedBy(*cluster) || !isServed());
        for (const auto& hint :
             {views::connectionHint(*cluster),
              isSaidElsewhere ? std::nullopt : views::coverageHint(*cluster, m_kind.kind, m_watch)}) {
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
    const auto offersToInstall = [this](const cluster::Cluster* open) { return m_kind.isOfferedBy(*open); };
    m_card->setHidden(isEmpty && !isServed() && std::ranges::any_of(context().clusters().all(), offersToInstall));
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
    const std::vector<cluster::Cluster*> clusters = m_model->clusters();
    const auto anyCluster = [&](const auto& test) { return std::ranges::any_of(clusters, test); };
    const auto hasCoverage = [this](api::Coverage coverage) {
        return [this, coverage](const cluster::Cluster* open) {
            return m_model->snapshotOf(*open)->coverage(m_kind.kind) == coverage;
        };
    };

    if (clusters.empty()) {
        if (say("unplug", tr("No cluster is open.")))
            m_emptyState->addButton(tr("Open a Cluster"), [this] { context().go({views::page::clusters}); });
    } else if (m_model->totalCount() > 0 && m_model->query().hasSearch()) {
        if (say("search", tr("Nothing matches the filter.")))
            m_emptyState->addButton(tr("Show All"), [this] { showAll(); });
    } else if (m_model->isBusy() ||
               anyCluster([this](const auto* open) { return views::isAwaiting(*open, m_kind.kind, m_watch); })) {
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
            m_kind.isEditable                         ? tr("Use Create to add one.")
            : m_kind.kind == api::kind::ResourceSlice ? tr("They appear when a driver publishes them.")
                                                      : QString());
    }
}

void ListPage::describeShortcuts(Context& context)
{
    Actions& actions = context.actions();
    for (const Actions::Shortcut& shortcut : listShortcuts())
        actions.describe(shortcut.id, shortcut.text, shortcut.keys);
    actions.describe(QStringLiteral("table.open"), tr("Open the row or follow the link"), Qt::Key_Return);
    actions.describe(QStringLiteral("table.copy"), tr("Copy the cell"), QKeySequence::Copy);
    actions.describe(QStringLiteral("table.selectAll"), tr("Select all rows"), QKeySequence::SelectAll);
    actions.describe(QStringLiteral("table.menu"), tr("Context menu"), Qt::Key_Menu);
}

void ListPage::addShortcuts()
{
    const auto add = [this](const Actions::Shortcut& shortcut, std::function<void()> run) {
        context().actions().addTo(this, shortcut.id, shortcut.text, shortcut.keys, std::move(run));
    };
    const auto [filter, tree, creation, csv] = listShortcuts();
    add(filter, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    add(tree, [this] { setTree(!m_model->query().isTree); });
    add(creation, [this] { create(); });
    add(csv, [this] { exportCsv(); });
    addCommandShortcuts(context(), this, [this](QStringView id) {
        const std::vector<int> rows = m_table->selectedObjectRows();
        if (id == command::remove && rows.size() > 1)
            deleteSelection();
        else if (rows.size() == 1)
            runOnRow(rows.front(), id);
    });
}

/// Create is refused only where no open cluster could take the object, since the namespace is still to be chosen.
QString ListPage::createRefusal() const
{
    QString refusal = tr("No cluster is open.");
    for (cluster::Cluster* cluster : m_model->clusters()) {
        if (m_kind.isOfferedBy(*cluster) && m_kind.isNamespaced() && !cluster->isReadOnly())
            return {};
        refusal = context().clusters().refusal(*cluster, "create", m_kind.kind, {});
        if (refusal.isEmpty())
            break;
    }
    return refusal;
}

void ListPage::create()
{
    if (!m_kind.isEditable)
        return;
    if (const QString refusal = createRefusal(); !refusal.isEmpty())
        context().notify(Notice{Tone::Warning, refusal});
    else
        context().create(m_kind.kind);
}

void ListPage::activateCell(const QModelIndex& index)
{
    using Role = views::ListColumn::Role;
    const Role role = m_model->columns()[index.column()].role;
    if (const auto target = TableView::cellAt(index).target)
        context().open(*m_model->rowAt(index.row()).cluster, *target);
    else
        runOnRow(index.row(), role == Role::Edit   ? command::edit
                              : role == Role::Yaml ? command::yaml
                                                   : command::remove);
}

void ListPage::openRow(int row)
{
    if (const views::ListRow& listed = m_model->rowAt(row); listed.object)
        context().open(*listed.cluster, listed.object->ref());
}

void ListPage::runOnRow(int row, QStringView commandId)
{
    runCommand(context(), commandsFor(context(), *m_model->rowAt(row).cluster, m_model->objectAt(row)), commandId);
}

void ListPage::deleteSelection()
{
    std::vector<ClusterObjects> batches;
    for (const int row : m_table->selectedObjectRows()) {
        const views::ListRow& listed = m_model->rowAt(row);
        if (const QString refusal = context().clusters().refusal(*listed.cluster, "delete", m_kind.kind, listed.ns);
            !refusal.isEmpty())
            return context().notify(Notice{Tone::Warning, tr("Nothing was deleted."), refusal});
        auto batch = std::ranges::find(batches, listed.cluster, &ClusterObjects::cluster);
        if (batch == batches.end())
            batch = batches.insert(batch, {listed.cluster});
        batch->objects.push_back(m_model->objectAt(row));
    }
    deleteObjects(context(), std::move(batches));
}

void ListPage::fillRowMenu(QMenu* menu, const QModelIndex& index)
{
    if (const std::vector<int> rows = m_table->selectedObjectRows(); rows.size() > 1) {
        menu->addAction(tr("Delete %n Object(s)", nullptr, static_cast<int>(rows.size())), this,
                        &ListPage::deleteSelection);
        return;
    }
    const api::ObjectPtr object = m_model->objectAt(index.row());
    if (!object)
        return;
    cluster::Cluster* cluster = m_model->rowAt(index.row()).cluster;
    menu->addAction(tr("Open"), cluster, [this, cluster, object] { context().open(*cluster, object->ref()); });
    for (const ObjectCommand& command : commandsFor(context(), *cluster, object)) {
        const QString keys = command.keys.toString(QKeySequence::NativeText);
        QAction* action = menu->addAction(withoutMnemonics(command.text) + u'\t' + keys, this, command.run);
        action->setEnabled(command.refusal.isEmpty());
        action->setToolTip(plainToolTip(command.refusal));
    }
}

void ListPage::exportCsv()
{
    const auto save = [this](const QString& path) {
        auto* job = new views::LatestJob(this);
        context().showProgress(job, tr("Exporting…"), [job] { delete job; });
        const auto write = [kind = &m_kind, query = m_model->query(), sources = m_model->listing().sources,
                            path](const std::stop_token& stop) {
            const QByteArray csv = views::listAsCsv(*kind, query, sources, stop);
            return stop.stop_requested() ? Result<>() : writeFileAtomically(path, csv.toStdString());
        };
        job->run(write, [this, job, path](const Result<>& written) {
            job->deleteLater();
            context().notifySaved(path, written);
        });
    };
    chooseFileToSave(this, tr("Export as CSV"), tr("CSV files (*.csv)"),
                     toQString(m_kind.page()) + QStringLiteral(".csv"), save);
}

void registerLists(Registry& registry)
{
    for (const views::KindInfo& kind : views::kindTable())
        registry.pages.try_emplace(kind.page(), [&kind](Context& context) { return listPageOf(context, kind); });
    registry.services.emplace_back(&ListPage::describeShortcuts);
}

} // namespace claimboard::ui
