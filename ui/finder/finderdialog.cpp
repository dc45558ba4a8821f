#include "ui/finder/finderdialog.h"

#include "ui/shell/context.h"
#include "ui/shell/page.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/menu.h"

#include "ui/shell/actions.h"
#include "ui/shell/registry.h"
#include <QKeyEvent>
#include <QLineEdit>

namespace claimboard::ui {

namespace {

constexpr int shownDestinations = 10;

void addServedPages(std::vector<views::Destination>& pages, const std::vector<views::MenuItem>& items)
{
    for (const views::MenuItem& item : items) {
        if (!item.page.isEmpty() && item.isServed)
            pages.push_back({item.title, FinderDialog::tr("Page"), {}, {item.page}});
        addServedPages(pages, item.children);
    }
}

} // namespace

void FinderDialog::showFor(Context& context)
{
    (new FinderDialog(context))->open();
}

FinderDialog::FinderDialog(Context& context)
    : QDialog(context.window())
    , m_context(context)
    , m_input(new QLineEdit)
    , m_table(new CardTable(tr("Results")))
    , m_absence(note(tr("Nothing has that name or identifier.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Go to anything"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_input->setAccessibleName(windowTitle());
    m_input->setPlaceholderText(tr("A page, an object, a device or a UUID"));
    m_table->setMaximumRows(shownDestinations);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_input, m_table, m_absence, stretch}, space::m));
    layout()->setContentsMargins(space::l, space::l, space::l, space::s);
    m_absence->hide();
    resize(22 * Theme::controlHeight(), (shownDestinations + 3) * Theme::controlHeight());

    connect(m_input, &QLineEdit::textChanged, this, &FinderDialog::search);
    connect(m_table, &CardTable::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
    search();
}

/// The focus stays in the input, so that typing always works, and Tab goes through the results.
bool FinderDialog::focusNextPrevChild(bool next)
{
    moveSelection(next);
    return true;
}

void FinderDialog::moveSelection(bool isDown)
{
    const int count = static_cast<int>(m_found.size());
    if (count == 0)
        return;
    const int row = (m_table->currentIndex().row() + (isDown ? 1 : count - 1)) % count;
    m_table->selectRow(row);
    m_input->setAccessibleDescription(m_found[row].kind + u' ' + m_found[row].name);
}

void FinderDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        moveSelection(event->key() == Qt::Key_Down);
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (m_job.isBusy()) {
        m_goesToFirst = true;
    } else if (!m_found.empty()) {
        goTo(m_table->currentIndex().row());
    }
}

void FinderDialog::search()
{
    std::vector<views::Destination> pages;
    addServedPages(pages, views::wholeMenu(m_context.settings(), m_context.clusters()));
    std::vector<views::SearchedCluster> clusters;
    for (const cluster::Cluster* cluster : m_context.clusters().all()) {
        clusters.insert(cluster == m_context.selectedCluster() ? clusters.begin() : clusters.end(),
                        {cluster->id(), cluster->name(), cluster->snapshot()});
    }
    m_goesToFirst = false;
    m_job.run(
        [text = m_input->text(), pages, clusters](const std::stop_token& stop) {
            constexpr std::size_t most = 50;
            return views::findAnything(text, pages, clusters, most, stop);
        },
        [this](std::vector<views::Destination> found) { present(std::move(found)); });
}

void FinderDialog::present(std::vector<views::Destination> found)
{
    m_found = std::move(found);
    std::vector<views::CellRow> rows;
    rows.reserve(m_found.size());
    for (const views::Destination& one : m_found)
        rows.push_back({views::Cell::plain(one.name), views::Cell::muted(one.kind), views::Cell::muted(one.place)});
    m_table->setRows(std::move(rows));
    m_table->setHidden(m_found.empty());
    m_absence->setVisible(m_found.empty());
    m_table->selectRow(0);
    m_input->setAccessibleDescription(m_found.empty() ? m_absence->text()
                                                      : m_found.front().kind + u' ' + m_found.front().name);
    if (m_goesToFirst && !m_found.empty())
        goTo(0);
}

void FinderDialog::goTo(int row)
{
    const views::Destination destination = m_found[row];
    accept();
    if (destination.device)
        m_context.registry().showDevice(m_context, destination.route.clusterId, *destination.device);
    else
        m_context.go(destination.route, &Page::takeFocus);
}

void registerFinder(Registry& registry)
{
    registry.services.emplace_back([](Context& context) {
        context.actions().add(QStringLiteral("go.anything"), FinderDialog::tr("Go to anything"),
                              FinderDialog::shortcut(), [&context] { FinderDialog::showFor(context); });
    });
}

} // namespace claimboard::ui
