#include "ui/lists/allresourcespage.h"

#include "base/text.h"
#include "ui/lists/listpage.h"
#include "ui/shell/context.h"
#include "ui/shell/hintbanner.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/clusterhealth.h"
#include "views/kinds/printedkinds.h"
#include "views/kinds/route.h"
#include "views/settings/settings.h"

#include <QComboBox>
#include <QJsonValue>

#include <algorithm>
#include <utility>

namespace claimboard::ui {

namespace {

QString chosenKindKey()
{
    return QStringLiteral("resources/kind");
}

QString qualifiedKindName(api::GroupKind kind)
{
    return toQString(kind.group().isEmpty() ? std::string(kind.name()) : concat(kind.name(), " (", kind.group(), ")"));
}

} // namespace

AllResourcesPage::AllResourcesPage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("All Resources"))
    , m_cluster(cluster)
    , m_picker(new QComboBox)
    , m_apply(button(tr("Apply Manifests…"), ButtonLook::Plain, this, [&context] { context.create({}); }))
    , m_hint(new HintBanner(this))
{
    header()->setSubtitle(tr("in %1").arg(cluster.name()));
    m_picker->setAccessibleName(tr("Kind"));
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_picker->setFixedWidth(12 * Theme::controlHeight());
    m_picker->setMaxVisibleItems(20);
    header()->addControl(m_picker);
    header()->addControl(m_apply);
    body()->addWidget(m_hint);
    body()->addStretch();
    setFocusProxy(m_picker);

    connect(m_picker, &QComboBox::activated, this, [this] {
        this->context().settings().remember(chosenKindKey(), m_picker->currentText());
        watchChosenKind();
    });
    connect(&cluster, &cluster::Cluster::servedKindsChanged, this, &AllResourcesPage::offerKinds);
    connect(&cluster, &cluster::Cluster::readOnlyChanged, this, &AllResourcesPage::refreshControls);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &AllResourcesPage::refreshControls);
    offerKinds();
}

void AllResourcesPage::offerKinds()
{
    const QString shown = m_picker->currentText();
    m_kinds = views::listableKinds(m_cluster);
    m_picker->clear();
    for (const cluster::ServedKind& served : m_kinds)
        m_picker->addItem(qualifiedKindName(served.kind));

    for (const QString& wanted :
         {shown, context().settings().memory(chosenKindKey()).toString(), QStringLiteral("ConfigMap")}) {
        if (const int index = m_picker->findText(wanted); index >= 0) {
            m_picker->setCurrentIndex(index);
            break;
        }
    }
    watchChosenKind();
}

void AllResourcesPage::watchChosenKind()
{
    const cluster::ServedKind chosen = m_kinds.empty() ? cluster::ServedKind() : m_kinds[m_picker->currentIndex()];
    if (std::exchange(m_chosen, chosen) != chosen) {
        m_list.reset();
        m_watch.reset();
        m_listed = nullptr;
    }
    if (!m_watch && !m_kinds.empty()) {
        m_watch = std::make_unique<views::KindWatch>(context().clusters(), chosen.kind, cluster::WatchForm::Table,
                                                     &m_cluster);
        connect(m_watch.get(), &views::KindWatch::changed, this, &AllResourcesPage::showList);
        followVisibility(*this, m_watch.get(), [this](bool isShown) { m_watch->setPaused(!isShown); });
        showList();
    }
    refreshControls();
}

/// A list's columns are fixed, so it is made anew once the server has named them.
void AllResourcesPage::showList()
{
    const views::KindInfo& kind = views::printedKind(m_chosen, m_watch->of(m_cluster).columns);
    if (std::exchange(m_listed, &kind) == &kind)
        return;
    const bool hadFocus = m_list && m_list->isAncestorOf(focusWidget());
    m_list = std::make_unique<ListPage>(context(), kind, m_watch.get());
    m_list->body()->setContentsMargins({});
    m_list->header()->makeSubordinate();
    body()->insertWidget(body()->count() - 1, m_list.get(), 1);
    if (hadFocus)
        m_picker->setFocus();
}

void AllResourcesPage::refreshControls()
{
    setRefusal(m_apply, m_cluster.isReadOnly() ? tr("%1 is read-only.").arg(m_cluster.name()) : QString());
    // A list says it itself.
    m_hint->setHint(&m_cluster, m_list ? std::nullopt : views::connectionHint(m_cluster));
}

void registerAllResources(Registry& registry)
{
    registry.clusterPages[views::page::allResources] = [](Context& context, cluster::Cluster& cluster) {
        return new AllResourcesPage(context, cluster);
    };
}

} // namespace claimboard::ui
