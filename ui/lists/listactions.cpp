// What can be done in a list. Its controls and messages are in listpage.cpp.

#include "base/files.h"
#include "base/text.h"
#include "ui/details/objectcommands.h"
#include "ui/lists/listpage.h"
#include "ui/lists/objecttable.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/theme.h"
#include "views/clusters/clusterset.h"
#include "views/lists/listexport.h"

#include <QLineEdit>
#include <QMenu>

namespace claimboard::ui {

namespace {

std::array<Actions::Shortcut, 4> listShortcuts()
{
    return {{{QStringLiteral("list.filter"), ListPage::tr("Filter the list"), Qt::CTRL | Qt::Key_F},
             {QStringLiteral("list.tree"), ListPage::tr("Switch between Search and Tree"), Qt::CTRL | Qt::Key_T},
             {QStringLiteral("list.create"), ListPage::tr("Create"), Qt::CTRL | Qt::Key_N},
             {QStringLiteral("list.export"), ListPage::tr("Export as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E}}};
}

} // namespace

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
    for (cluster::Cluster* cluster : context().clusters().all()) {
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
            if (written)
                context().notify(Notice{Tone::Good, tr("Saved %1.").arg(path)});
            else
                context().notify(written.error());
        });
    };
    chooseFileToSave(this, tr("Export as CSV"), tr("CSV files (*.csv)"),
                     toQString(m_kind.page()) + QStringLiteral(".csv"), save);
}

} // namespace claimboard::ui
