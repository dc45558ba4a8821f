#include "ui/editor/yamlpage.h"

#include "base/text.h"
#include "cluster/cluster.h"
#include "cluster/secrets.h"
#include "manifest/yaml/yaml.h"
#include "ui/editor/codecard.h"
#include "ui/editor/codeview.h"
#include "ui/editor/secretsbutton.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "views/drafts/manifests.h"

namespace claimboard::ui {

YamlPage::YamlPage(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, const QString& reason)
    : Page(context, views::describe(ref))
    , m_subject(cluster, ref)
    , m_failure(new Banner(this))
    , m_view(new CodeView)
    , m_showsSecrets(secretsButton(this, [this](bool /*shows*/) { refresh(); }))
{
    header()->setSubtitle(tr("in %1").arg(cluster.name()));
    header()->setChip(tr("Read-only"), Tone::Neutral);
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setUndoRedoEnabled(false);
    m_view->setPlaceholderText(tr("Loading…"));
    body()->addWidget(m_failure);
    auto* card = new CodeCard(context.actions(), tr("YAML"), m_view);
    card->addControl(m_showsSecrets);
    body()->addWidget(card, 1);
    body()->addLayout(row({{note(reason), 1}, button(tr("Close"), ButtonLook::Plain, this, [this] {
                               this->context().finishTask(this);
                           })}));
    setFocusProxy(m_view);
    connect(&m_subject, &views::Subject::changed, this, &YamlPage::refresh);
}

void YamlPage::refresh()
{
    if (m_subject.fetchError())
        m_failure->showError(*m_subject.fetchError());
    else
        m_failure->hide();
    const Value& manifest = m_subject.manifest();
    const Value wanted = m_showsSecrets->isChecked() ? manifest : m_secrets.hide(manifest);
    if (wanted.isNull() || wanted == m_shown)
        return;
    m_shown = wanted;
    m_showsSecrets->setHidden(cluster::secretFieldsOf(manifest).empty());
    m_view->replaceText(toQString(toYaml(views::readablePart(m_shown))));
}

} // namespace claimboard::ui
