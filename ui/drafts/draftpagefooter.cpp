// The buttons at the foot of the page, and what they say and do at each stage.

#include "ui/drafts/draftadvice.h"
#include "ui/drafts/draftpage.h"
#include "ui/editor/yamleditor.h"
#include "ui/editor/yamlpane.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/forms/formdraft.h"
#include "views/kinds/kindtable.h"

#include <QAction>

namespace claimboard::ui {

Actions::Shortcut DraftPage::proceedShortcut()
{
    return {QStringLiteral("draft.proceed"), tr("Save or submit the draft"), Qt::CTRL | Qt::Key_Return};
}

void DraftPage::addFooter()
{
    m_hint = note();
    m_back = button({}, ButtonLook::Plain, this, [this] { goBack(); });
    m_takeTheirs =
        button(tr("Take Theirs"), ButtonLook::Plain, this, [this] { resolveConflict(m_conflict.preferringTheirs); });
    m_proceed = button({}, ButtonLook::Primary, this, [this] { proceed(); });
    m_proceed->installEventFilter(this);
    QPushButton* cancel = button(tr("Cancel"), ButtonLook::Plain, this, [this] { context().navigator().back(); });
    body()->addLayout(row({{m_hint, 1}, cancel, m_back, m_takeTheirs, m_proceed}));

    const Actions::Shortcut shortcut = proceedShortcut();
    QAction* action = context().actions().addTo(this, shortcut.id, shortcut.text, shortcut.keys, [this] {
        // A conflict is settled by a choice, and not by a habit.
        if (m_stage != Stage::Conflict)
            m_proceed->click();
    });
    action->setAutoRepeat(false);
}

/// The button stays in place from stage to stage, so a double click on Submit would confirm the review unread.
bool DraftPage::eventFilter(QObject* watched, QEvent* event)
{
    return watched == m_proceed && event->type() == QEvent::MouseButtonDblClick;
}

void DraftPage::refreshControls()
{
    const bool isBusy = m_activity != Activity::None;
    const bool isEditing = m_stage == Stage::Form || m_stage == Stage::Yaml;
    const bool hasForm =
        editorOf(m_session.draft().kind).form &&
        std::ranges::all_of(m_session.analysis().entries, views::FormDraft::canHold, &views::DraftEntry::asWritten);
    m_yaml->editor().setReadOnly(isBusy);
    m_advice->setEnabled(!isBusy);
    m_advice->setMuted(!isEditing || m_activity == Activity::Writing);
    m_switch->setHidden(m_stage != Stage::Form);
    m_takeTheirs->setHidden(m_stage != Stage::Conflict);
    m_back->setHidden(m_stage == Stage::Form || (m_stage == Stage::Yaml && !hasForm));
    m_back->setText(m_stage != Stage::Yaml ? tr("Back") : m_hasShownForm ? tr("Back to Form") : tr("Edit as Form"));
    m_back->setEnabled(!isBusy);

    const std::array<QString, 4> verbs{tr("Save"), tr("Submit"), tr("Confirm"), tr("Keep Mine")};
    m_proceed->setText(verbs[static_cast<std::size_t>(m_stage)]);
    setRefusal(m_proceed, isBusy ? hint() : submitRefusal());
    m_hint->setText(hint());
}

QString DraftPage::submitRefusal() const
{
    if (m_stage == Stage::Form || m_stage == Stage::Conflict)
        return {};
    if (m_session.cluster().isReadOnly())
        return tr("%1 is read-only, so this draft cannot be submitted.").arg(m_session.cluster().name());
    return m_session.analysis().syntaxError ? tr("The YAML cannot be read yet.") : QString();
}

QString DraftPage::hint() const
{
    const QString name = m_session.cluster().name();
    if (m_activity != Activity::None)
        return (m_activity == Activity::Checking ? tr("Checking with %1…") : tr("Writing to %1…")).arg(name);
    if (QString refusal = submitRefusal(); !refusal.isEmpty())
        return refusal;
    switch (m_stage) {
    case Stage::Form:
        return tr("Save shows the YAML before anything is sent.");
    case Stage::Yaml:
        return tr("Submit tries it on %1 first, and shows what would change in an existing object.").arg(name);
    case Stage::Review:
        return tr("%1 accepted a dry run. Confirm writes it.").arg(name);
    case Stage::Conflict:
        break;
    }
    return tr("Nothing is overwritten yet. Your choice goes into the draft, which you then submit again.");
}

void DraftPage::proceed()
{
    switch (m_stage) {
    case Stage::Form:
        return save();
    case Stage::Yaml:
        return submit();
    case Stage::Review:
        return confirmReview();
    case Stage::Conflict:
        return resolveConflict(m_conflict.preferringMine);
    }
}

void DraftPage::goBack()
{
    if (m_stage != Stage::Yaml) {
        showYaml();
    } else if (!showForm()) {
        m_failure->showMessage(Tone::Neutral, tr("The form cannot show this text."),
                               tr("The form takes exactly one %1, in YAML that can be read.")
                                   .arg(views::kindName(m_session.draft().kind)));
    }
}

} // namespace claimboard::ui
