#include "ui/settings/clusterspage.h"

#include "ui/settings/clustercard.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "views/clusters/clusterset.h"

#include <QAction>
#include <QLineEdit>

namespace claimboard::ui {

ClustersPage::ClustersPage(Context& context)
    : Page(context, tr("Clusters"))
    , m_filter(new QLineEdit)
    , m_source(note()->selectable())
    , m_kubeconfigTrouble(new Banner(this))
    , m_cardArea(column())
{
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    header()->addControl(m_filter);
    header()->addControl(button(tr("Open Snapshot…"), ButtonLook::Plain, this,
                                [&context] { context.actions().find(QStringLiteral("snapshot.open"))->trigger(); }));
    addScrolling(column({m_source, m_kubeconfigTrouble, m_cardArea, signInCard(), stretch}, space::l));

    connect(m_filter, &QLineEdit::textChanged, this, &ClustersPage::refresh);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &ClustersPage::refresh);
    connect(&context.catalog(), &views::ClusterCatalog::kubeconfigChanged, this, &ClustersPage::refresh);
}

QWidget* ClustersPage::signInCard()
{
    auto* folder = new QLineEdit(context().settings().extraPath());
    connect(folder, &QLineEdit::editingFinished, this,
            [this, folder] { context().settings().setExtraPath(folder->text().trimmed()); });
    auto* field = new Field(tr("Extra PATH folder"), folder);
    field->setHelp(tr("Searched first for programs such as aws, gke-gcloud-auth-plugin and kubelogin."));
    auto* card = new Card(tr("Signing in"));
    card->add(field);
    return card;
}

void ClustersPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ClustersPage::refresh()
{
    if (!isVisible())
        return;
    refreshKubeconfigNotes();

    constexpr std::size_t mostWithoutFilter = 6;
    const std::vector<views::ClusterEntry> entries = context().catalog().entries();
    m_filter->setHidden(entries.size() <= mostWithoutFilter && m_filter->text().isEmpty());
    std::erase_if(m_cards, [&](const auto& known) {
        const bool isGone = std::ranges::find(entries, known.first, &views::ClusterEntry::id) == entries.end();
        if (isGone) {
            m_cardArea->removeWidget(known.second);
            known.second->hide();
            known.second->deleteLater();
        }
        return isGone;
    });
    for (int position = 0; const views::ClusterEntry& entry : entries) {
        ClusterCard*& card = m_cards[entry.id];
        if (!card) {
            card = new ClusterCard(context(), entry);
            m_cardArea->insertWidget(position, card);
        }
        card->refresh(entry);
        card->setVisible(entry.name.contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
        ++position;
    }
}

void ClustersPage::refreshKubeconfigNotes()
{
    const cluster::Kubeconfig& kubeconfig = context().catalog().kubeconfig();
    m_source->setText(kubeconfig.files.isEmpty()
                          ? tr("No kubeconfig was found. Its contexts appear here as soon as there is one.")
                          : tr("Open as many as you like. The contexts come from %1, which is never changed.")
                                .arg(kubeconfig.files.join(QStringLiteral(", "))));
    QStringList errors;
    for (const Error& error : kubeconfig.errors)
        errors.append(error.toString());
    m_source->setHidden(kubeconfig.files.isEmpty() && !errors.isEmpty());
    if (errors.isEmpty())
        m_kubeconfigTrouble->hide();
    else
        m_kubeconfigTrouble->showMessage(Tone::Danger, tr("A kubeconfig could not be read."), errors.join(u'\n'));
}

} // namespace claimboard::ui
