#include "ui/pools/poolstatuspage.h"

#include "base/text.h"
#include "ui/details/contentcard.h"
#include "ui/forms/choicebox.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/cells/wording.h"

#include "ui/shell/registry.h"
#include "views/kinds/route.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace claimboard::ui {

PoolStatusPage::PoolStatusPage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("Pool Status"))
    , m_cluster(cluster)
    , m_drivers(new ContentCard(context, cluster, this))
    , m_driverChoice(new ChoiceBox(ChoiceBox::Entry::PickOrType, tr("Driver")))
    , m_filter(new QLineEdit)
    , m_askAgain(button(tr("Ask the Cluster Again"), ButtonLook::Plain, this, [this] { ask(); }))
    , m_pools(new ContentCard(context, cluster, this))
    , m_serverNote(note()->selectable())
{
    header()->setSubtitle(cluster.name());
    m_driverChoice->setPrompt(tr("Driver"));
    m_filter->setAccessibleName(tr("Filter pools"));
    m_filter->setPlaceholderText(tr("Filter pools"));
    m_filter->setClearButtonEnabled(true);
    m_pools->table()->setMaximumRows(20);
    m_pools->add(m_serverNote);
    m_askAgain->hide();
    addScrolling(column({m_drivers, row({{m_driverChoice, 1}, {m_filter, 1}, stretch, m_askAgain}), m_pools, stretch},
                        space::l));

    connect(m_drivers->table(), &TableView::cellActivated, this,
            [this](const QModelIndex& index) { chooseDriver(TableView::cellAt(index).text); });
    // One who may not list slices has no drivers to pick from, and types the name.
    const auto takeChoice = [this] { chooseDriver(m_driverChoice->currentText().trimmed()); };
    connect(m_driverChoice, &QComboBox::activated, this, takeChoice);
    connect(m_driverChoice->lineEdit(), &QLineEdit::editingFinished, this, takeChoice);
    connect(m_filter, &QLineEdit::textChanged, this, &PoolStatusPage::showPools);
    connect(&cluster, &cluster::Cluster::servedKindsChanged, this, [this] {
        if (isVisible())
            ask();
    });

    m_job.follow(
        cluster,
        [](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
            return views::surveyPools(*snapshot, stop);
        },
        [this](views::PoolSurvey survey) { present(std::move(survey)); });
    runWhileShown(m_job, *this);
}

void PoolStatusPage::enter(const views::Route& /*route*/)
{
    ask();
}

void PoolStatusPage::present(views::PoolSurvey survey)
{
    m_survey = std::move(survey);
    m_drivers->setContent(m_survey.driversCard());

    Choices names;
    for (const auto& entry : m_survey.drivers)
        names.push_back({toQString(entry.first)});
    m_driverChoice->setChoices(std::move(names));

    const auto largest =
        std::ranges::max_element(m_survey.drivers, {}, [](const auto& entry) { return entry.second.counts.total(); });
    if (m_driver.isEmpty() && largest != m_survey.drivers.end())
        chooseDriver(toQString(largest->first));
    else
        showPools();
}

void PoolStatusPage::chooseDriver(const QString& name)
{
    const Atom driver(name.toStdString());
    if (driver.isEmpty() || std::exchange(m_driver, driver) == driver)
        return;
    m_driverChoice->setValue(name);
    m_serverStatus = {};
    ask();
    showPools();
}

void PoolStatusPage::ask()
{
    if (m_inquiry)
        m_inquiry->disconnect(this);
    const bool canAsk = !m_driver.isEmpty() && m_cluster.served(api::kind::ResourcePoolStatusRequest);
    m_askAgain->setVisible(canAsk);
    m_serverNote->setVisible(canAsk);
    if (!canAsk)
        return;
    m_askAgain->setEnabled(false);
    m_serverNote->toned({})->setText(tr("Asking the cluster for its own count…"));
    m_inquiry = new views::PoolInquiry(m_cluster, m_driver);
    connect(m_inquiry, &views::PoolInquiry::finished, this, &PoolStatusPage::showAnswer);
}

void PoolStatusPage::showAnswer(const Result<views::PoolInquiry::Answer>& answer)
{
    m_askAgain->setEnabled(true);
    m_serverStatus = answer ? answer->status : Value();
    if (answer) {
        m_serverNote->setText(
            tr("The cluster counted at %1. It sees every claim, but takes each partition for a device "
               "and each share or admin access for an allocation, and ignores taints.")
                .arg(views::dateText(answer->time)));
    } else {
        m_serverNote->toned(Tone::Warning)
            ->setText(tr("The cluster's own count is missing. %1").arg(answer.error().toString()));
    }
    showPools();
}

void PoolStatusPage::showPools()
{
    if (!m_driver.isEmpty())
        m_pools->setContent(m_survey.poolsCard(m_driver, m_filter->text().trimmed(), m_serverStatus));
}

void registerPoolStatus(Registry& registry)
{
    registry.clusterPages[views::page::poolStatus] = [](Context& context, cluster::Cluster& cluster) {
        return new PoolStatusPage(context, cluster);
    };
}

} // namespace claimboard::ui
