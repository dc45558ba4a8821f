// The page's layout, and its moves between the form and the YAML.

#include "ui/drafts/draftpage.h"

#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "ui/drafts/draftadvice.h"
#include "ui/drafts/draftpreview.h"
#include "ui/editor/yamlpane.h"
#include "ui/shell/context.h"
#include "ui/shell/form.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/confirmdialog.h"
#include "ui/widgets/pageheader.h"
#include "views/drafts/manifests.h"
#include "views/forms/formdraft.h"
#include "views/kinds/kindtable.h"

#include <QScrollArea>

namespace claimboard::ui {

namespace {

QString draftTitle(const views::Draft& draft)
{
    if (draft.bases.empty())
        return DraftPage::tr("Create %1").arg(views::kindName(draft.kind));
    const api::ObjectRef ref = views::refOf(draft.bases.front());
    return DraftPage::tr("Edit %1").arg(views::describe({ref.kind, {}, ref.name}));
}

/// Its width then depends on its share alone, and stays as the content changes.
QWidget* withSteadyWidth(QWidget* widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return widget;
}

QWidget* firstInputOf(Form& form)
{
    const QList<QWidget*> parts = form.findChildren<QWidget*>();
    const auto input = std::ranges::find_if(parts, [&](const QWidget* part) {
        return (part->focusPolicy() & Qt::TabFocus) && part->isEnabled() && part->isVisibleTo(&form);
    });
    return form.focusProxy() || input == parts.end() ? &form : *input;
}

} // namespace

DraftPage::DraftPage(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view)
    : Page(context, draftTitle(draft))
    , m_session(cluster, std::move(draft))
    , m_submission(m_session)
    , m_failure(new Banner)
    , m_advice(new DraftAdvice(context, m_session))
    , m_yaml(new YamlPane(context.actions(), m_session))
    , m_paneArea(column({{m_yaml, 1}}))
{
    setCoversSidebar(true);
    const Atom ns = m_session.draft().ns;
    header()->setSubtitle(ns.isEmpty() ? tr("in %1").arg(cluster.name())
                                       : tr("in %1 / %2").arg(cluster.name(), toQString(ns)));
    m_switch = button(tr("Edit as YAML"), ButtonLook::Link, this, [this] { showYaml(); });
    header()->addControl(m_switch);

    QHBoxLayout* panes = row({{withSteadyWidth(widgetOf(m_paneArea)), 3}}, space::l);
    m_content.reset(widgetOf(column({m_failure, m_advice, {panes, 1}}, space::m)));
    body()->addWidget(m_content.get(), 1);
    addSidePanel(*panes);
    addFooter();

    connect(&m_session, &views::DraftSession::analysed, this, [this] { showProblems(); });
    connect(&m_session, &views::DraftSession::textChanged, m_failure, &QWidget::hide);
    connect(&m_session, &views::DraftSession::saveFailed, this, [this](const Error& error) {
        m_failure->showMessage(Tone::Warning, tr("This draft could not be put on disk, so a crash would lose it."),
                               error.toString());
    });
    connect(&cluster, &cluster::Cluster::readOnlyChanged, this, &DraftPage::refreshControls);
    connect(m_yaml, &YamlPane::failed, this, &DraftPage::showFailure);
    connect(&m_submission, &views::Submission::reviewed, this, &DraftPage::showReview);
    connect(&m_submission, &views::Submission::committed, this, &DraftPage::finish);
    connect(&m_submission, &views::Submission::refused, this, &DraftPage::showRefusal);
    connect(&m_submission, &views::Submission::conflicted, this, &DraftPage::showConflict);
    if (view == DraftView::Yaml || !showForm())
        showYaml();
}

const KindEditor& DraftPage::editorOf(Atom kind) const
{
    static const KindEditor none;
    const auto found = context().registry().editors.find(kind);
    return found != context().registry().editors.end() ? found->second : none;
}

void DraftPage::addSidePanel(QHBoxLayout& panes)
{
    const KindEditor& editor = editorOf(m_session.draft().kind);
    QWidget* panel = editor.sidePanel ? editor.sidePanel(context(), m_session) : nullptr;
    panes.addWidget(withSteadyWidth(panel ? panel : new DraftPreview(m_session)), 2);
}

bool DraftPage::showForm()
{
    const views::Draft& draft = m_session.draft();
    const KindEditor& editor = editorOf(draft.kind);
    const std::optional<views::DraftEntry> entry = views::soleEntry(draft.text, draft.kind, m_session.target());
    Form* form = editor.form && entry && views::FormDraft::canHold(entry->asWritten)
                     ? editor.form(context(), m_session, entry->converted())
                     : nullptr;
    if (!form)
        return false;
    connect(form, &Form::edited, form, [this, form] {
        if (form == m_form)
            m_session.setText(toYaml(form->manifest()));
    });
    // A text in another version would have its problems at fields that the form does not know.
    if (entry->isConverted())
        m_session.setText(toYaml(form->manifest()));

    m_unplaced = new Banner;
    m_form = form;
    m_hasShownForm = true;
    setStage(Stage::Form, widgetOf(column({{scrolling(column({form, stretch})), 1}, m_unplaced})));
    return true;
}

void DraftPage::showYaml()
{
    m_yaml->setTitle(m_hasShownForm ? tr("YAML Preview") : tr("YAML"));
    setStage(Stage::Yaml);
}

void DraftPage::setStage(Stage stage, QWidget* pane)
{
    m_stage = stage;
    if (stage != Stage::Form)
        m_form = nullptr;

    // Else hiding a pane would hand the focus on as if Tab had been pressed.
    setFocusProxy(nullptr);
    if (isVisible())
        setFocus();
    if (QWidget* old = std::exchange(m_pane, pane)) {
        old->hide();
        old->deleteLater();
    }
    m_yaml->setHidden(pane != nullptr);
    if (pane) {
        m_paneArea->addWidget(pane, 1);
        pane->show();
    }
    if (m_session.isAnalysisCurrent())
        showProblems();
    refreshControls();

    setFocusProxy(m_form ? firstInputOf(*m_form) : stage == Stage::Yaml ? static_cast<QWidget*>(m_yaml) : m_back);
    if (isVisible())
        setFocus();
}

void DraftPage::setActivity(Activity activity)
{
    m_activity = activity;
    refreshControls();
}

bool DraftPage::showProblems(bool isSaving)
{
    const std::vector<Problem> problems = m_refused.withFindingsOf(m_session.analysis());
    m_yaml->showProblems(problems);
    refreshControls();
    if (!m_form)
        return false;

    const auto errorsIn = [](const std::vector<Problem>& list) {
        return std::ranges::count(list, Problem::Severity::Error, &Problem::severity);
    };
    std::vector<Problem> unplaced = m_form->showProblems(problems, isSaving);
    const bool marksError = errorsIn(problems) > errorsIn(unplaced);
    // The advice above says that, with its remedy.
    std::erase_if(unplaced, [](const Problem& problem) { return problem.place.field == u"kind"; });
    QStringList lines;
    for (const Problem& problem : unplaced)
        lines.append(Problem{{.field = problem.place.field}, problem.message}.toString());
    if (lines.isEmpty())
        m_unplaced->hide();
    else
        m_unplaced->showMessage(errorsIn(unplaced) > 0 ? Tone::Danger : Tone::Warning, lines.first(),
                                lines.mid(1, 3).join(u'\n'));
    return marksError;
}

void DraftPage::save()
{
    m_session.whenAnalysed(this, [this] {
        if (m_form && (m_session.analysis().isAcceptable || !showProblems(true)))
            showYaml();
    });
}

bool DraftPage::mayLeave()
{
    const QString name = m_session.cluster().name();
    if (m_activity == Activity::Writing) {
        auto* dialog =
            new ConfirmDialog({.question = tr("Leave while the draft is being written?"),
                               .clusterName = name,
                               .detail = tr("What has been sent is not undone. The draft is kept, and offered "
                                            "again at the next start."),
                               .acceptText = tr("Leave")},
                              window());
        return dialog->exec() == QDialog::Accepted;
    }
    const bool holdsOldObject = !m_session.draft().replaced.empty();
    const QPointer alive(this);
    if ((m_session.isModified() || holdsOldObject) &&
        !confirmDiscard(window(), tr("Discard this draft?"),
                        holdsOldObject ? tr("It has the only copy of an object that may be gone from %1.").arg(name)
                                       : tr("It has not been submitted to %1.").arg(name)))
        return false;
    if (alive)
        m_session.discard();
    return true;
}

} // namespace claimboard::ui
