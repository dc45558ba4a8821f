#include "ui/actions/actiondialog.h"

#include "base/text.h"
#include "ui/details/contentcard.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "views/actions/nodedrain.h"
#include "views/clusters/clusterhealth.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/inventorycache.h"
#include "views/kinds/kindtable.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QSpinBox>

namespace claimboard::ui {

namespace {

Confirmation questionAbout(const views::Action& action, const cluster::Cluster& cluster,
                           const views::Settings& settings)
{
    const views::ActionInfo info = views::infoOf(action.verb);
    return {.question = info.question.arg(views::kindName(action.target.kind) + u' ' +
                                          toQString(action.target.key().toString())),
            .clusterName = cluster.name(),
            .clusterColour = Theme::markerColour(settings.cluster(cluster.id()).colour),
            .detail = info.detail,
            .acceptText = info.label,
            .isDestructive = info.isDisruptive};
}

} // namespace

ActionDialog::ActionDialog(Context& context, cluster::Cluster& cluster, const views::Action& action, Value manifest)
    : ConfirmDialog(questionAbout(action, cluster, context.settings()), context.window())
    , m_context(context)
    , m_cluster(cluster)
    , m_action(action)
    , m_manifest(std::move(manifest))
    , m_verdict(new Banner(this))
    , m_warnings(new Banner(this))
    , m_refusal(new Banner(this))
    , m_cardColumn(column({}, space::m))
    , m_consent(new QCheckBox(this))
{
    if (action.verb == views::Action::Verb::Scale)
        addCountInput();
    addDetails(m_verdict);
    addDetails({scrolling(column({m_cardColumn, m_warnings, stretch}, space::m)), 1});
    addDetails(m_refusal);
    addDetails(m_consent);
    m_consent->hide();
    const bool isAboutCordon =
        action.verb == views::Action::Verb::Cordon || action.verb == views::Action::Verb::Uncordon;
    resize((isAboutCordon ? 20 : 28) * Theme::controlHeight(), (isAboutCordon ? 13 : 19) * Theme::controlHeight());

    connect(m_consent, &QCheckBox::toggled, this, &ActionDialog::updateButton);
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, &ActionDialog::updateButton);
    connect(&cluster, &QObject::destroyed, this, [this] { delete this; });
    connect(&cluster, &cluster::Cluster::readOnlyChanged, this, &ActionDialog::updateButton);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &ActionDialog::updateButton);
    rehearse();
}

void ActionDialog::addCountInput()
{
    auto* count = new QSpinBox;
    count->setRange(0, std::numeric_limits<std::int32_t>::max());
    count->setValue(static_cast<int>(m_action.count.value_or(views::scaledCountOf(m_manifest))));
    auto* field = new Field(tr("Replicas"), count);
    field->setHelp(tr("Now %1.").arg(views::scaledCountOf(m_manifest)));
    addDetails(row({field, stretch}));
    connect(count, &QSpinBox::valueChanged, this, [this](int value) {
        m_action.count = value;
        rehearse();
    });
    count->setFocus();
    count->selectAll();
}

void ActionDialog::rehearse()
{
    present({.isPossible = false, .headline = tr("Working it out…")});
    m_job.follow(
        m_cluster,
        [action = m_action, manifest = m_manifest, scoring = m_cluster.scoring(),
         inventories = views::InventoryCache::of(m_cluster)](const api::SnapshotPtr& snapshot,
                                                             const std::stop_token& stop) {
            return views::rehearseAction(snapshot, action, manifest, *inventories, stop, scoring);
        },
        [this](views::Rehearsal rehearsal) { present(std::move(rehearsal)); });
}

void ActionDialog::present(views::Rehearsal rehearsal)
{
    m_verdict->showMessage(rehearsal.tone, rehearsal.headline, rehearsal.detail);
    m_warnings->showWarnings(rehearsal.warnings);
    while (m_cards.size() < rehearsal.cards.size()) {
        m_cards.push_back(new ContentCard(m_context, m_cluster, this));
        m_cardColumn->addWidget(m_cards.back());
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index)
        m_cards[index]->setContent(index < rehearsal.cards.size() ? rehearsal.cards[index] : views::CardContent());

    const bool isAgreed = m_consent->isChecked() && std::ranges::includes(agreedPods(), rehearsal.podsLosingWork);
    m_rehearsal = std::move(rehearsal);
    const auto atRisk = static_cast<int>(agreedPods().size());
    m_consent->setText(tr("Accept losing the work of %n pod(s) with emptyDir data or no controller", nullptr, atRisk));
    m_consent->setVisible(atRisk > 0);
    m_consent->setChecked(isAgreed && atRisk > 0);
    updateButton();
}

QString ActionDialog::missingPermission() const
{
    views::ClusterSet& clusters = m_context.clusters();
    const api::ObjectRef& target = m_action.target;
    QString refusal = clusters.refusal(m_cluster, views::infoOf(m_action.verb).permission, target.kind, target.ns);
    if (m_action.verb != views::Action::Verb::Drain)
        return refusal;
    const std::string toEvict = views::infoOf(views::Action::Verb::Evict).permission;
    for (const api::PodPtr& pod : views::podsToDrain(*m_cluster.snapshot(), Atom(target.name))) {
        if (refusal.isEmpty())
            refusal = clusters.refusal(m_cluster, toEvict, api::kind::Pod, pod->ns);
    }
    return refusal;
}

void ActionDialog::updateButton()
{
    const QString refusal = missingPermission();
    m_refusal->showMessage(Tone::Warning, refusal.isEmpty() ? views::stalenessOf(m_cluster) : refusal);
    acceptButton()->setEnabled(refusal.isEmpty() && m_rehearsal.isPossible &&
                               (agreedPods().empty() || m_consent->isChecked()));
}

} // namespace claimboard::ui
