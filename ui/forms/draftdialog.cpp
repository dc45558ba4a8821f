#include "ui/forms/draftdialog.h"

#include "cluster/cluster.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftstore.h"

namespace claimboard::ui {

DraftDialog::DraftDialog(Context& context, cluster::Cluster& cluster, const QString& title, const QString& explanation)
    : QDialog(context.window())
    , m_context(context)
    , m_cluster(cluster)
    , m_body(column({(new Label(title, Type::Heading))->wrapped(), note(explanation)}, space::m))
    , m_banner(new Banner(this))
    , m_continue(button(tr("Continue"), ButtonLook::Primary, this, [this] { proceed(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setAccessibleName(title);
    m_body->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    m_body->setSizeConstraint(QLayout::SetFixedSize);
    m_body->addStrut(16 * Theme::controlHeight());
    setLayout(m_body);
    // Deleted at once, so that a pending fetch does not call back.
    connect(&cluster, &QObject::destroyed, this, [this] { delete this; });
}

void DraftDialog::setFields(const QWidgetList& fields)
{
    for (QWidget* field : fields)
        m_body->addWidget(field);
    m_body->addWidget(m_banner);
    m_body->addSpacing(space::xs);
    m_body->addLayout(row({stretch, button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }), m_continue}));
    m_continue->setDefault(true);
    fields.first()->setFocus();
}

void DraftDialog::setComplete(bool isComplete)
{
    m_continue->setEnabled(isComplete);
    m_banner->hide();
}

void DraftDialog::showError(const Error& error)
{
    m_banner->showError(error);
}

void DraftDialog::finish(const Result<views::Draft>& draft, DraftView view)
{
    if (!draft) {
        showError(draft.error());
        return;
    }
    accept();
    openDraft(m_context, m_cluster, *draft, view);
}

} // namespace claimboard::ui
