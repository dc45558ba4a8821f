#include "ui/stack/extendedresourcedialog.h"

#include "manifest/text.h"
#include "ui/forms/choicebox.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/clusterset.h"
#include "views/stack/writebatch.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace claimboard::ui {

namespace {

/// A node's name and its labels, which the filter searches.
constexpr int nodeWordsRole = Qt::UserRole;

} // namespace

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
    , m_nodes(new QListWidget)
    , m_summary((new Label)->muted())
    , m_warnings(new Banner(this))
    , m_apply(button(tr("Apply"), ButtonLook::Primary, this, [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Extended Resource"));
    m_name->setPrompt(QStringLiteral("example.com/dongle"));
    m_name->setChoices(choicesOf(views::extendedResourceNames(*cluster.snapshot())));
    m_name->setValue(resource);
    m_action->addItems({tr("Set"), tr("Remove")});
    m_nodes->setAccessibleName(tr("Nodes"));
    m_nodes->setUniformItemSizes(true);
    addNodes(Atom(resource.toStdString()), node);

    auto* filter = new QLineEdit;
    filter->setAccessibleName(tr("Filter nodes"));
    filter->setPlaceholderText(tr("Filter by name or label"));
    QVBoxLayout* body = column(
        {(new Label(tr("Extended Resource in %1").arg(cluster.name()), Type::Heading))->wrapped(),
         row({{m_nameField, 4}, {new Field(tr("Action"), m_action), 2}, {m_amountField, 3}}, space::m),
         row({{filter, 1},
              button(tr("Check Shown"), ButtonLook::Link, this, [this] { checkShownNodes(Qt::Checked); }),
              button(tr("Uncheck Shown"), ButtonLook::Link, this, [this] { checkShownNodes(Qt::Unchecked); })},
             space::m),
         {m_nodes, 1},
         m_warnings,
         note(tr("Where a device plugin provides the resource, the kubelet undoes any change.")),
         row({m_summary, stretch, button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }), m_apply})},
        space::m);
    body->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    setLayout(body);
    resize(20 * Theme::controlHeight(), 18 * Theme::controlHeight());
    m_apply->setDefault(true);
    (resource.isEmpty() ? m_nameField : m_amountField)->setFocus();

    connect(filter, &QLineEdit::textChanged, this, &ExtendedResourceDialog::filterNodes);
    connect(m_name, &ChoiceBox::chosen, this, &ExtendedResourceDialog::review);
    connect(m_action, &QComboBox::currentIndexChanged, this, &ExtendedResourceDialog::review);
    connect(m_amount, &QLineEdit::textChanged, this, &ExtendedResourceDialog::review);
    connect(m_nodes, &QListWidget::itemChanged, this, &ExtendedResourceDialog::review);
    connect(&context.clusters(), &views::ClusterSet::closed, this, [this](const cluster::Cluster* closed) {
        if (closed == &m_cluster)
            reject();
    });
    review();
}

void ExtendedResourceDialog::addNodes(Atom resource, Atom only)
{
    const dra::SnapshotPtr snapshot = m_cluster.snapshot();
    std::set<Quantity> amounts;
    for (const dra::Node* node : snapshot->all<dra::Node>()) {
        if (node->isImplied)
            continue;
        QStringList words{toQString(node->name)};
        for (const dra::Label& label : node->labels)
            words.append(toQString(concat(label.key, "=", label.value)));
        const Quantity* present = node->capacity.find(resource);
        const bool isChecked = only.isEmpty() ? present != nullptr : only == node->name;

        auto* item = new QListWidgetItem(words.first(), m_nodes);
        item->setData(nodeWordsRole, words);
        item->setCheckState(isChecked ? Qt::Checked : Qt::Unchecked);
        if (isChecked && present)
            amounts.insert(*present);
        if (isChecked && !m_nodes->currentItem())
            m_nodes->setCurrentItem(item);
    }
    if (amounts.size() == 1)
        m_amount->setText(toQString(amounts.begin()->toString()));
}

void ExtendedResourceDialog::filterNodes(const QString& text)
{
    for (int index = 0; index < m_nodes->count(); ++index) {
        const QStringList words = m_nodes->item(index)->data(nodeWordsRole).toStringList();
        m_nodes->setRowHidden(index, words.filter(text.trimmed(), Qt::CaseInsensitive).isEmpty());
    }
}

void ExtendedResourceDialog::checkShownNodes(Qt::CheckState state)
{
    {
        const QSignalBlocker blocker(m_nodes);
        for (int index = 0; index < m_nodes->count(); ++index) {
            if (!m_nodes->isRowHidden(index))
                m_nodes->item(index)->setCheckState(state);
        }
    }
    review();
}

views::ExtendedResourceEdit ExtendedResourceDialog::edit() const
{
    views::ExtendedResourceEdit wanted{m_name->currentText().trimmed()};
    if (m_action->currentIndex() == 0)
        wanted.amount = m_amount->text().trimmed();
    for (int index = 0; index < m_nodes->count(); ++index) {
        if (const QListWidgetItem* item = m_nodes->item(index); item->checkState() == Qt::Checked)
            wanted.nodes.emplace_back(item->text().toStdString());
    }
    return wanted;
}

void ExtendedResourceDialog::review()
{
    const views::ExtendedResourceEdit wanted = edit();
    m_amountField->setEnabled(wanted.amount.has_value());
    m_nameField->setError(wanted.name.isEmpty() ? QString() : wanted.nameProblem());
    m_amountField->setError(m_amount->text().isEmpty() ? QString() : wanted.amountProblem());

    const auto count = static_cast<int>(wanted.writes(*m_cluster.snapshot()).size());
    m_summary->setText(tr("%1 checked, %n node(s) to change", nullptr, count).arg(wanted.nodes.size()));
    m_apply->setEnabled(count > 0);
    if (const QStringList warnings = wanted.warnings(*m_cluster.snapshot()); !warnings.isEmpty())
        m_warnings->showMessage(Tone::Warning, warnings.first(), warnings.mid(1).join(u'\n'));
    else
        m_warnings->hide();
}

void ExtendedResourceDialog::accept()
{
    const views::ExtendedResourceEdit wanted = edit();
    const std::vector<cluster::Write> writes = wanted.writes(*m_cluster.snapshot());
    if (writes.empty())
        return review();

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
