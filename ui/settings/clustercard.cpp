#include "ui/settings/clustercard.h"

#include "cluster/usage/readings.h"
#include "ui/shell/context.h"
#include "ui/shell/hintbanner.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/field.h"
#include "ui/widgets/painting.h"
#include "views/clusters/clusterset.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace claimboard::ui {

ClusterCard::ClusterCard(Context& context, const views::ClusterEntry& entry, QWidget* parent)
    : Card(entry.name, parent)
    , m_context(context)
    , m_status(new Chip)
    , m_options(button(tr("Options"), ButtonLook::Quiet))
    , m_toggle(button({}))
    , m_trouble(new HintBanner(this))
{
    layout()->setContentsMargins(space::l, space::m, space::m, space::m);
    for (QWidget* control : std::initializer_list<QWidget*>{m_status, m_options, m_toggle})
        addControl(control);
    add(m_trouble);
    m_toggle->setMinimumWidth(3 * space::xl);
    m_options->setCheckable(true);
    m_options->setAccessibleName(tr("Options of %1").arg(entry.name));

    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (cluster::Cluster* open = m_context.clusters().find(m_entry.id))
            m_context.navigator().closeCluster(open);
        else
            m_context.catalog().open(m_entry.id);
    });
    // Made on demand, since some kubeconfigs have hundreds of contexts.
    connect(m_options, &QPushButton::toggled, this, [this](bool isShown) {
        if (!m_preferences)
            addPreferences();
        m_preferences->setVisible(isShown);
    });
    connect(&m_tick, &QTimer::timeout, this, [this] { refresh(m_entry); });
    refresh(entry);
}

void ClusterCard::refresh(const views::ClusterEntry& entry)
{
    using State = cluster::Status::State;
    m_entry = entry;
    cluster::Cluster* open = m_context.clusters().find(entry.id);
    const bool isReadOnly = m_context.settings().cluster(entry.id).isReadOnly;
    const QString origin = QString(entry.origin).replace(u'\n', QStringLiteral(", "));
    setSubtitle(isReadOnly ? tr("%1 · read-only").arg(origin) : origin);

    const views::Cell status = open ? views::statusChip(*open) : views::Cell();
    m_status->set(status.text, status.tone);
    m_toggle->setText(open ? tr("Close") : tr("Open"));
    m_toggle->setAccessibleName((open ? tr("Close %1") : tr("Open %1")).arg(entry.name));
    setLook(m_toggle, open ? ButtonLook::Plain : ButtonLook::Primary);
    setRefusal(m_toggle, !open && entry.error ? entry.error->message : QString());

    std::optional<views::Hint> trouble = open ? views::connectionHint(*open) : std::nullopt;
    if (!trouble && entry.error)
        trouble = views::Hint{Tone::Danger, tr("This context cannot be used."), entry.error->toString()};
    m_trouble->setHint(open, trouble);
    refreshWarnings(open ? open->status().warnings : QStringList());

    if (open && open->status().state == State::Stale)
        m_tick.start(std::chrono::seconds(1));
    else
        m_tick.stop();
}

void ClusterCard::refreshWarnings(const QStringList& warnings)
{
    if (!m_warnings && warnings.isEmpty())
        return;
    if (!m_warnings) {
        m_warnings = new CardTable(tr("Warnings of %1").arg(m_entry.name));
        m_warnings->setWordWrap(true);
        m_warnings->setMaximumRows(5);
        body()->insertWidget(1, m_warnings);
    }
    std::vector<views::CellRow> rows;
    for (const QString& warning : warnings)
        rows.push_back({{.text = warning, .tone = Tone::Warning}});
    m_warnings->setRows(std::move(rows));
    m_warnings->setHidden(warnings.isEmpty());
}

void ClusterCard::addPreferences()
{
    const views::ClusterPreferences saved = m_context.settings().cluster(m_entry.id);
    m_colour = new QComboBox;
    m_colour->addItem(tr("None"), QString());
    for (const Marker& marker : Theme::markers())
        m_colour->addItem(dotIcon(marker.colour), marker.title, marker.name);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(saved.colour)));
    m_colour->setMinimumWidth(5 * Theme::controlHeight());
    m_readOnly = new QCheckBox(tr("Read-only: refuse every change to this cluster"));
    m_readOnly->setChecked(saved.isReadOnly);
    m_packsPods = new QCheckBox(tr("Its scheduler packs pods onto few nodes (MostAllocated)"));
    m_packsPods->setChecked(saved.packsPods);
    m_namespaces = new QLineEdit(saved.namespaces.join(QStringLiteral(", ")));
    m_namespacesField = new Field(tr("Namespaces"), m_namespaces);
    m_namespacesField->setHelp(tr("Where to look if you may not list across the cluster. Separate them with commas."));

    m_prometheus = new QLineEdit(saved.prometheus);
    m_prometheusField = new Field(tr("Prometheus"), m_prometheus);
    m_prometheusField->setHelp(tr("For GPU usage: a URL, or NAMESPACE/SERVICE:PORT. Leave it empty to have it found."));

    m_preferences = widgetOf(
        column({hairline(), row({new Field(tr("Colour"), m_colour), {m_namespacesField, 3}, stretch}, space::m),
                m_prometheusField, m_readOnly, m_packsPods},
               space::m));
    if (!m_entry.isContext) {
        m_namespacesField->hide();
        m_prometheusField->hide();
    }
    add(m_preferences);

    connect(m_colour, &QComboBox::currentIndexChanged, this, &ClusterCard::savePreferences);
    connect(m_readOnly, &QCheckBox::toggled, this, &ClusterCard::savePreferences);
    connect(m_packsPods, &QCheckBox::toggled, this, &ClusterCard::savePreferences);
    connect(m_prometheus, &QLineEdit::editingFinished, this, &ClusterCard::savePreferences);
    connect(m_namespaces, &QLineEdit::editingFinished, this, &ClusterCard::savePreferences);
}

void ClusterCard::savePreferences()
{
    views::ClusterPreferences preferences = m_context.settings().cluster(m_entry.id);
    preferences.colour = m_colour->currentData().toString();
    preferences.isReadOnly = m_readOnly->isChecked();
    preferences.packsPods = m_packsPods->isChecked();
    const Result<QStringList> namespaces = views::parseNamespaces(m_namespaces->text());
    m_namespacesField->setError(namespaces ? QString() : namespaces.error().message);
    if (namespaces)
        preferences.namespaces = *namespaces;
    const Result<cluster::UsageSource> source = cluster::UsageSource::parse(m_prometheus->text());
    m_prometheusField->setError(source ? QString() : source.error().message);
    if (source)
        preferences.prometheus = QString::fromStdString(source->address);
    m_context.settings().setCluster(m_entry.id, preferences);
}

} // namespace claimboard::ui
