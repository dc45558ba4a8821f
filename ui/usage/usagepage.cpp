#include "ui/usage/usagepage.h"

#include "base/files.h"
#include "cluster/usage/usagecsv.h"
#include "cluster/usage/usagetext.h"
#include "ui/details/contentcard.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/usage/periodbox.h"
#include "ui/usage/trendcard.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/details/subject.h"
#include "views/devicemap/clustermap.h"
#include "views/usage/usagecards.h"

#include <QPushButton>

namespace claimboard::ui {

UsagePage::UsagePage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("Usage"))
    , m_cluster(cluster)
    , m_store(views::UsageStore::of(cluster))
    , m_period(new PeriodBox)
    , m_export(button(tr("Export as CSV"), ButtonLook::Plain, this, [this] { exportCsv(); }))
    , m_trouble(new Banner(this))
    , m_source(note(tr("Loading…")))
    , m_idle(new ContentCard(context, cluster, this))
    , m_namespaces(new ContentCard(context, cluster, this))
    , m_workloads(new ContentCard(context, cluster, this))
{
    header()->setSubtitle(cluster.name());
    header()->addControl(m_period);
    header()->addControl(m_export);
    m_export->setEnabled(false);
    m_trouble->hide();
    addScrolling(column({m_trouble, m_source, m_namespaces, m_idle, m_workloads, stretch}, space::l));

    connect(m_period, &QComboBox::activated, this, &UsagePage::askForPeriod);
    connect(&m_store, &views::UsageStore::changed, this, &UsagePage::presentStore);
    connect(&cluster, &cluster::Cluster::prometheusChanged, this, [this] { m_age.invalidate(); });
    followVisibility(*this, this, [this](bool isShown) {
        m_store.setWanted(this, isShown);
        presentStore();
    });
}

void UsagePage::presentStore()
{
    if (!isVisible() || !m_store.usage())
        return;
    m_source->setText(cluster::sourceText(m_store.source()));
    m_idleJob.refresh([usage = m_store.usage()](const std::stop_token&) { return views::idleDevices(*usage); },
                      [this](views::CardContent card) { m_idle->setContent(std::move(card)); });
    if (std::exchange(m_round, m_store.round()) == m_store.round())
        return;
    showTrouble();
    // A period costs the server far more than the present, and changes little in a few minutes.
    if (!m_request && (!m_age.isValid() || m_age.hasExpired(cluster::freshFor * 1000)))
        askForPeriod();
}

void UsagePage::askForPeriod()
{
    m_request.reset();
    if (!m_store.usage())
        return;
    if (m_store.error())
        return addUp(cluster::UsageAnswer());
    m_request = std::make_unique<QObject>();
    m_cluster.readUsage(cluster::periodQuery(*m_store.usage(), m_store.source(), m_period->period()), m_request.get(),
                        [this](const Result<cluster::UsageAnswer>& answer) { addUp(answer); });
}

void UsagePage::addUp(const Result<cluster::UsageAnswer>& answer)
{
    m_request.reset();
    m_periodError = answer ? std::nullopt : std::optional(answer.error());
    m_age.invalidate();
    if (answer && answer->source.hasHistory())
        m_age.start();
    showTrouble();
    const cluster::UsagePtr usage = m_store.usage();
    m_job.run([usage, period = m_period->period(), known = answer ? *answer : cluster::UsageAnswer()](
                  const std::stop_token&) { return cluster::totalsOf(*usage, known, period); },
              [this, usage](cluster::UsageTotals totals) {
                  m_totals = std::move(totals);
                  m_namespaces->setContent(views::namespaceHours(m_totals));
                  m_workloads->setContent(views::workloadHours(m_totals, *usage->inventory->snapshot));
                  m_export->setEnabled(true);
              });
}

void UsagePage::showTrouble()
{
    const std::optional<Error>& error = m_store.error() ? m_store.error() : m_periodError;
    if (!error)
        return m_trouble->showWarnings(m_store.warnings());
    m_trouble->showMessage(Tone::Warning, error->message, error->nextStep);
    if (m_cluster.snapshot()->fileSource())
        return;
    m_trouble->addButton(tr("Name a Prometheus"), [this] { context().go({.page = views::page::clusters}); });
    m_trouble->addButton(tr("Try again"), [this] { m_store.refresh(); });
}

void UsagePage::exportCsv()
{
    chooseFileToSave(
        this, tr("Export as CSV"), tr("CSV files (*.csv)"), QStringLiteral("usage.csv"), [this](const QString& path) {
            auto* job = new views::LatestJob(this);
            job->run(
                [usage = m_store.usage(), totals = m_totals, path](const std::stop_token&) {
                    return writeFileAtomically(path, cluster::usageAsCsv(totals, usage->heldDevices()).toStdString());
                },
                [this, job, path](const Result<>& written) {
                    job->deleteLater();
                    context().notifySaved(path, written);
                });
        });
}

void registerUsage(Registry& registry)
{
    registry.clusterPages[views::page::usage] = [](Context& context, cluster::Cluster& cluster) {
        return new UsagePage(context, cluster);
    };
    const auto makeCard = [](Context& /*context*/, views::Subject& subject, QWidget* parent) {
        auto* card = new TrendCard(subject.cluster(), Qt::Horizontal, parent);
        const auto follow = [card, &subject] {
            const bool mayHoldDevices = subject.object() && views::mayBeOnMap(*subject.object());
            card->setSubject(mayHoldDevices ? std::optional<views::TrendSubject>(subject.ref()) : std::nullopt);
        };
        QObject::connect(&subject, &views::Subject::changed, card, follow);
        follow();
        return card;
    };
    std::vector<api::GroupKind> kinds{api::kind::Node, api::kind::ResourceClaim, api::kind::Pod};
    for (const api::WorkloadKind& workload : api::workloadKinds())
        kinds.push_back(workload.kind);
    for (const api::GroupKind kind : kinds)
        registry.cards.push_back({kind, DetailCard::Spec - 1, DetailCard::Width::Full, makeCard});
}

} // namespace claimboard::ui
