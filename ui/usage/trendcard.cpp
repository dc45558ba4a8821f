#include "ui/usage/trendcard.h"

#include "cluster/usage/usagetext.h"
#include "ui/usage/chart.h"
#include "ui/usage/periodbox.h"
#include "ui/widgets/label.h"
#include "ui/widgets/whileshown.h"
#include "views/cells/wording.h"

#include <QBoxLayout>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace claimboard::ui {

namespace {

constexpr double gibibyte = 1 << 30;

QString memoryText(double bytes)
{
    const bool isWhole = std::fmod(bytes, gibibyte) == 0 && bytes < 1024 * gibibyte;
    return QLocale().formattedDataSize(std::llround(bytes), isWhole ? 0 : 1);
}

/// A round amount above it: 2, 3, 4, 6, 8, 12 GiB and so on.
double memoryAxisTop(double bytes)
{
    const double power = gibibyte * std::exp2(std::ceil(std::log2(std::max(1.05 * bytes / gibibyte, 2.0))));
    return power > 2 * gibibyte && 1.05 * bytes <= 0.75 * power ? 0.75 * power : power;
}

} // namespace

TrendCard::TrendCard(cluster::Cluster& cluster, Qt::Orientation orientation, QWidget* parent)
    : Card(tr("GPU usage"), parent)
    , m_cluster(cluster)
    , m_store(views::UsageStore::of(cluster))
    , m_period(new PeriodBox)
    , m_use(new Chart(tr("Use"), [](double use) { return cluster::useText(use); }))
    , m_memory(new Chart(tr("Memory"), memoryText))
    , m_note(note())
{
    addControl(m_period);
    if (orientation == Qt::Horizontal)
        add(row({m_use, m_memory}, space::xl));
    else
        add(column({m_use, m_memory}, space::m));
    add(m_note);
    hide();

    connect(m_period, &QComboBox::activated, this, &TrendCard::ask);
    connect(&m_store, &views::UsageStore::changed, this, &TrendCard::chooseMeters);
    followVisibility(*parent, this, [this](bool isShown) {
        m_isPageShown = isShown;
        updateWanted();
    });
}

void TrendCard::setSubject(std::optional<views::TrendSubject> subject)
{
    if (subject == m_subject)
        return;
    m_subject = std::move(subject);
    m_meters = {};
    m_round = 0;
    m_request.reset();
    m_job.cancel();
    hide();
    updateWanted();
}

void TrendCard::updateWanted()
{
    m_store.setWanted(this, m_isPageShown && m_subject);
    chooseMeters();
}

void TrendCard::chooseMeters()
{
    if (!m_isPageShown || !m_subject || !m_store.usage())
        return;
    m_job.refresh([usage = m_store.usage(),
                   subject = *m_subject](const std::stop_token&) { return views::TrendMeters::of(*usage, subject); },
                  [this, round = m_store.round()](views::TrendMeters meters) {
                      if (meters == m_meters && round == m_round)
                          return;
                      m_meters = std::move(meters);
                      m_round = round;
                      ask();
                  });
}

void TrendCard::ask()
{
    m_request = std::make_unique<QObject>();
    const std::optional<Error>& error = m_store.error();
    if (m_meters.devices == 0 || (error && error->category == Error::Category::NotServed))
        return hide();
    if (error || m_meters.parts.empty())
        return showOnly(error ? error->toString() : tr("No data"));
    const cluster::UsageQuery query = m_meters.query(m_store.source(), views::currentTime(), m_period->period());
    m_cluster.readUsage(query, m_request.get(),
                        [this, query](const Result<cluster::UsageAnswer>& answer) { present(answer, query); });
}

void TrendCard::present(const Result<cluster::UsageAnswer>& answer, const cluster::UsageQuery& query)
{
    if (!answer)
        return showOnly(answer.error().toString());
    views::Trend trend = views::Trend::of(m_meters, *answer);
    const double mostMemory =
        trend.memory.empty() ? 0 : std::ranges::max(trend.memory, {}, &cluster::Point::value).value;
    const api::Time from = query.end - query.period.count();
    m_use->setCurve(std::move(trend.use), from, query.end, 1);
    m_memory->setCurve(std::move(trend.memory), from, query.end, memoryAxisTop(mostMemory));

    QStringList notes;
    if (m_meters.parts.size() < m_meters.devices)
        notes.append(tr("The charts show %1 of its %2 devices.").arg(m_meters.parts.size()).arg(m_meters.devices));
    if (answer->source.kind == cluster::UsageSource::Kind::Demo)
        notes.append(cluster::sourceText(answer->source));
    else if (!answer->source.hasHistory())
        notes.append(tr("Without a Prometheus there is no history."));
    m_note->setText(notes.join(u' '));
    m_note->setHidden(notes.isEmpty());
    m_period->setVisible(answer->source.hasHistory());
    m_use->show();
    m_memory->show();
    show();
}

void TrendCard::showOnly(const QString& text)
{
    m_use->hide();
    m_memory->hide();
    m_note->setText(text);
    m_note->show();
    show();
}

} // namespace claimboard::ui
