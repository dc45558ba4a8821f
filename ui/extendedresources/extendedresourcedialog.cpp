#include "ui/extendedresources/extendedresourcedialog.h"

#include "base/text.h"
#include "ui/forms/choicebox.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/background/writebatch.h"
#include "views/clusters/clusterset.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

#include <algorithm>

namespace claimboard::ui {

ExtendedResourceDialog::ExtendedResourceDialog(Context& context, cluster::Cluster& cluster, const QString& resource,
                                               Atom node)
    : QDialog(context.window())
    , m_context(context)
    , m_cluster(cluster)
    , m_name(new ChoiceBox(ChoiceBox::Entry::PickOrType))
    , m_action(new QComboBox)
    , m_amount(new QLineEdit)
    , m_nameField(new Field(tr("Resource"), m_name))
    , m_amountField(new Field(tr("Amount on each node"), m_amount))
    , m_filter(new QLineEdit)
    , m_nodes(new views::NodeChecklist(this))
    , m_nodeList(new QListView)
    , m_summary((new Label)->muted())
    , m_warnings(new Banner(this))
    , m_apply(button(tr("Apply"), ButtonLook::Primary, this, [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Extended Resource"));
    m_name->setPrompt(QStringLiteral("example.com/dongle"));
    m_name->setValue(resource);
    m_action->addItems({tr("Set"), tr("Remove")});
    m_nodeList->setModel(m_nodes);
    m_nodeList->setAccessibleName(tr("Nodes"));
    m_nodeList->setUniformItemSizes(true);
    m_filter->setAccessibleName(tr("Filter nodes"));
    m_filter->setPlaceholderText(tr("Filter by name or label"));
    QVBoxLayout* body = column(
        {(new Label(tr("Extended Resource in %1").arg(cluster.name()), Type::Heading))->wrapped(),
         row({{m_nameField, 4}, {new Field(tr("Action"), m_action), 2}, {m_amountField, 3}}, space::m),
         row({{m_filter, 1},
              button(tr("Check Shown"), ButtonLook::Link, this, [this] { filterNodes(true); }),
              button(tr("Uncheck Shown"), ButtonLook::Link, this, [this] { filterNodes(false); })},
             space::m),
         {m_nodeList, 1},
         m_warnings,
         note(tr("Where a device plugin provides the resource, the kubelet undoes any change.")),
         row({m_summary, stretch, button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }), m_apply})},
        space::m);
    body->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    setLayout(body);
    resize(20 * Theme::controlHeight(), 18 * Theme::controlHeight());
    m_apply->setDefault(true);
    (resource.isEmpty() ? m_nameField : m_amountField)->setFocus();

    connect(m_filter, &QLineEdit::textChanged, this, [this] { filterNodes(); });
    connect(m_name, &ChoiceBox::chosen, this, &ExtendedResourceDialog::review);
    connect(m_action, &QComboBox::currentIndexChanged, this, &ExtendedResourceDialog::review);
    connect(m_amount, &QLineEdit::textChanged, this, &ExtendedResourceDialog::review);
    connect(m_nodes, &views::NodeChecklist::checksChanged, this, &ExtendedResourceDialog::review);
    connect(&context.clusters(), &views::ClusterSet::closed, this, [this](const cluster::Cluster* closed) {
        if (closed != &m_cluster)
            return;
        m_loadJob.cancel();
        m_filterJob.cancel();
        reject();
    });
    m_apply->setEnabled(false);
    load(resource, node);
}

void ExtendedResourceDialog::load(const QString& resource, Atom node)
{
    struct Start {
        std::vector<Atom> resources;
        std::vector<Atom> nodes;
        views::ExtendedResourceEdit edit;
    };
    m_loadJob.run(
        [snapshot = m_cluster.snapshot(), resource, node](const std::stop_token&) {
            return Start{views::extendedResourceNames(*snapshot), views::nodesMatching(*snapshot, {}),
                         views::ExtendedResourceEdit::asItStands(*snapshot, resource, node)};
        },
        [this](const Start& start) {
            m_name->setChoices(choicesOf(start.resources));
            if (m_amount->text().isEmpty()) {
                m_amount->setText(start.edit.amount.value_or(QString()));
                m_amount->selectAll();
            }
            m_nodes->setChecked(start.edit.nodes, true);
            if (!m_filter->text().isEmpty())
                return;
            m_nodes->setShown(start.nodes);
            const auto firstChecked = std::ranges::find_first_of(start.nodes, start.edit.nodes);
            m_nodeList->setCurrentIndex(m_nodes->index(static_cast<int>(firstChecked - start.nodes.begin())));
        });
}

void ExtendedResourceDialog::filterNodes(std::optional<bool> check)
{
    m_filterJob.run([snapshot = m_cluster.snapshot(), text = m_filter->text().trimmed()](
                        const std::stop_token&) { return views::nodesMatching(*snapshot, text); },
                    [this, check](std::vector<Atom> nodes) {
                        m_nodes->setShown(std::move(nodes));
                        if (check)
                            m_nodes->setChecked(m_nodes->shown(), *check);
                    });
}

views::ExtendedResourceEdit ExtendedResourceDialog::edit() const
{
    const bool isSetting = m_action->currentIndex() == 0;
    return {m_name->currentText().trimmed(), isSetting ? std::optional(m_amount->text().trimmed()) : std::nullopt,
            m_nodes->checked()};
}

void ExtendedResourceDialog::review()
{
    const views::ExtendedResourceEdit wanted = edit();
    m_amountField->setEnabled(wanted.amount.has_value());
    m_nameField->setError(wanted.name.isEmpty() ? QString() : wanted.nameProblem());
    m_amountField->setError(m_amount->text().isEmpty() ? QString() : wanted.amountProblem());

    // Nothing is applied before its warnings show.
    m_apply->setEnabled(false);
    m_reviewJob.run(
        [wanted, snapshot = m_cluster.snapshot()](const std::stop_token&) {
            return std::pair(static_cast<int>(wanted.writes(*snapshot).size()), wanted.warnings(*snapshot));
        },
        [this, checked = wanted.nodes.size()](const std::pair<int, QStringList>& answer) {
            const auto& [count, warnings] = answer;
            m_summary->setText(tr("%1 checked, %n node(s) to change", nullptr, count).arg(checked));
            m_warnings->showMessage(Tone::Warning, warnings.value(0), warnings.mid(1).join(u'\n'));
            m_apply->setEnabled(count > 0);
        });
}

void ExtendedResourceDialog::accept()
{
    const views::ExtendedResourceEdit wanted = edit();
    m_apply->setEnabled(false);
    m_reviewJob.run(
        [wanted, snapshot = m_cluster.snapshot()](const std::stop_token&) { return wanted.writes(*snapshot); },
        [this, wanted](const std::vector<cluster::Write>& writes) {
            // It may have been cancelled meanwhile, or its cluster closed.
            if (isHidden())
                return;
            if (writes.empty())
                review();
            else
                write(wanted, writes);
        });
}

void ExtendedResourceDialog::write(const views::ExtendedResourceEdit& wanted, const std::vector<cluster::Write>& writes)
{
    auto* batch = new views::WriteBatch(m_cluster, writes);
    connect(batch, &views::WriteBatch::progressed, &m_context,
            m_context.showProgress(batch, tr("Changing %1…").arg(wanted.name), [batch] { batch->cancel(); }));
    const auto report = [context = &m_context, wanted](int written, const QStringList& failures) {
        const QString done = (wanted.amount ? tr("Set %1 on %n node(s).", nullptr, written)
                                            : tr("Removed %1 from %n node(s).", nullptr, written))
                                 .arg(wanted.name);
        if (failures.isEmpty())
            return context->notify(Notice{Tone::Good, done});
        QStringList detail = failures.mid(0, 3);
        if (written > 0)
            detail.append(done);
        context->notify(Notice{Tone::Danger,
                               tr("%n node(s) could not be changed.", nullptr, static_cast<int>(failures.size())),
                               detail.join(u'\n')});
    };
    connect(batch, &views::WriteBatch::finished, &m_context, report);
    QDialog::accept();
}

} // namespace claimboard::ui
