#include "ui/drafts/draftpage.h"

#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "ui/drafts/draftadvice.h"
#include "ui/drafts/draftpreview.h"
#include "ui/drafts/reviewpanes.h"
#include "ui/editor/yamleditor.h"
#include "ui/editor/yamlpane.h"
#include "ui/shell/context.h"
#include "ui/shell/form.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/confirmdialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/pageheader.h"
#include "views/drafts/manifests.h"
#include "views/forms/formdraft.h"
#include "views/kinds/kindtable.h"

#include <QAction>
#include <QScrollArea>

#include "views/clusters/clusterhealth.h"
#include "views/clusters/namespaces.h"
#include <algorithm>

namespace claimboard::ui {

namespace {

QString draftTitle(const views::Draft& draft)
{
    if (draft.kind.isEmpty())
        return DraftPage::tr("Apply Manifests");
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

QString outcomeText(const std::vector<views::Step>& steps, const QString& clusterName)
{
    using Action = views::Step::Action;
    const auto written =
        static_cast<int>(std::ssize(steps) - std::ranges::count(steps, Action::Keep, &views::Step::action));
    if (written == 0)
        return DraftPage::tr("Nothing was written, since %1 has it like this already.").arg(clusterName);
    if (steps.size() > 1)
        return DraftPage::tr("Wrote %n object(s) to %1.", nullptr, written).arg(clusterName);
    const QString sentence = steps.front().action == Action::Create   ? DraftPage::tr("Created %1 in %2.")
                             : steps.front().action == Action::Update ? DraftPage::tr("Updated %1 in %2.")
                                                                      : DraftPage::tr("Replaced %1 in %2.");
    return sentence.arg(views::describe(steps.front().entry.ref), clusterName);
}

/// What stands between some steps and their writing.
struct Checks {
    std::vector<Confirmation> questions;
    std::optional<views::Refusal> refusal;
};

Checks checkSteps(const std::vector<views::Step>& steps, const std::map<api::GroupKind, KindEditor>& editors,
                  const api::Snapshot& snapshot)
{
    Checks checks;
    for (std::size_t entry = 0; entry < steps.size(); ++entry) {
        const views::Step& step = steps[entry];
        const auto editor = editors.find(step.entry.ref.kind);
        if (editor != editors.end() && editor->second.guard && step.action != views::Step::Action::Keep) {
            const Result<std::optional<Confirmation>> verdict = editor->second.guard(snapshot, step.wanted);
            if (!verdict)
                return {.refusal = views::Refusal{verdict.error(), entry}};
            if (*verdict)
                checks.questions.push_back(**verdict);
        }
        if (step.action == views::Step::Action::Replace) {
            checks.questions.push_back(
                {.question = DraftPage::tr("Replace %1?").arg(views::describe(step.entry.ref)),
                 .detail = DraftPage::tr("It is deleted, and then created anew with another UID."),
                 .acceptText = DraftPage::tr("Replace")});
        }
    }
    return checks;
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
    showPlace(m_session.draft().ns);
    m_switch = button(tr("Edit as YAML"), ButtonLook::Link, this, [this] { showYaml(); });
    header()->addControl(m_switch);

    QHBoxLayout* panes = row({{withSteadyWidth(widgetOf(m_paneArea)), 3}}, space::l);
    m_content.reset(widgetOf(column({m_failure, m_advice, {panes, 1}}, space::m)));
    body()->addWidget(m_content.get(), 1);
    addSidePanel(*panes);
    addFooter();

    connect(&m_session, &views::DraftSession::analysed, this, [this] { showProblems(); });
    connect(&m_session, &views::DraftSession::analysed, this, &DraftPage::followNamespace);
    connect(&m_session, &views::DraftSession::textChanged, m_failure, &QWidget::hide);
    connect(&m_session, &views::DraftSession::saveFailed, this, [this](const Error& error) {
        m_failure->showMessage(Tone::Warning, tr("This draft could not be put on disk, so a crash would lose it."),
                               error.toString());
    });
    connect(&cluster, &cluster::Cluster::readOnlyChanged, this, &DraftPage::refreshControls);
    connect(m_advice, &DraftAdvice::draftRequested, this, [&context, &cluster](const views::Draft& other) {
        context.beginTask(new DraftPage(context, cluster, other, DraftView::Yaml), &cluster);
    });
    connect(m_yaml, &YamlPane::failed, this, &DraftPage::showFailure);
    connect(&m_submission, &views::Submission::reviewed, this, &DraftPage::showReview);
    connect(&m_submission, &views::Submission::committed, this, &DraftPage::finish);
    connect(&m_submission, &views::Submission::refused, this, &DraftPage::showRefusal);
    connect(&m_submission, &views::Submission::conflicted, this, &DraftPage::showConflict);
    if (view == DraftView::Yaml || !showForm())
        showYaml();
}

const KindEditor& DraftPage::editorOf(api::GroupKind kind) const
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
    // DraftAdvice already reports a problem with the kind, and offers the remedy.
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

Page::Departure DraftPage::departure()
{
    const QString name = m_session.cluster().name();
    if (m_activity == Activity::Writing) {
        return {Confirmation{.question = tr("Leave while the draft is being written?"),
                             .clusterName = name,
                             .detail = tr("What has been sent is not undone. The draft is kept, and offered "
                                          "again at the next start."),
                             .acceptText = tr("Leave")}};
    }
    const auto discard = [this] {
        // A submission may have gone on to write while the question was open.
        if (m_activity != Activity::Writing)
            m_session.discard();
    };
    const bool holdsOldObject = !m_session.draft().replaced.empty();
    if (!m_session.isModified() && !holdsOldObject)
        return {.cleanUp = discard};
    return {discardQuestion(tr("Discard this draft?"),
                            holdsOldObject ? tr("It has the only copy of an object that may be gone from %1.").arg(name)
                                           : tr("It has not been submitted to %1.").arg(name)),
            discard};
}

Actions::Shortcut DraftPage::proceedShortcut()
{
    return {QStringLiteral("draft.proceed"), tr("Save or submit the draft"), Qt::CTRL | Qt::Key_Return};
}

void DraftPage::showPlace(Atom ns)
{
    const QString clusterName = m_session.cluster().name();
    header()->setSubtitle(ns.isEmpty() ? tr("in %1").arg(clusterName)
                                       : tr("in %1 / %2").arg(clusterName, toQString(ns)));
}

/// The form and the text can both change where an object goes.
void DraftPage::followNamespace()
{
    const std::vector<views::DraftEntry>& entries = m_session.analysis().entries;
    if (entries.size() != 1 || entries.front().ref.ns.isEmpty())
        return;
    const Atom ns = entries.front().ref.ns;
    showPlace(ns);
    if (ns != m_session.draft().ns && m_session.cluster().snapshot()->find({api::kind::Namespace, {}, ns.string()}))
        views::noteNamespaceUsed(context().settings(), ns);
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
        // The shortcut is off here, so that a conflict is not resolved by accident.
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

void DraftPage::submit(views::Submission::IfExists ifExists)
{
    m_failure->hide();
    m_refused = {};
    setActivity(Activity::Checking);
    m_submission.review(ifExists);
}

void DraftPage::showReview()
{
    checkBeforeWriting([this](const std::vector<Confirmation>& questions) {
        if (m_submission.needsSecondLook())
            setStage(Stage::Review, reviewPane(m_submission.steps()));
        else
            askAndCommit(questions);
    });
}

void DraftPage::confirmReview()
{
    // Asked anew, since the cluster has had time to change.
    checkBeforeWriting([this](const std::vector<Confirmation>& questions) { askAndCommit(questions); });
}

void DraftPage::checkBeforeWriting(const std::function<void(const std::vector<Confirmation>&)>& then)
{
    setActivity(Activity::Checking);
    m_checkJob.run([steps = m_submission.steps(), editors = context().registry().editors,
                    snapshot = m_session.cluster().snapshot()](
                       const std::stop_token&) { return checkSteps(steps, editors, *snapshot); },
                   [this, then, staleness = views::stalenessOf(m_session.cluster())](Checks checks) {
                       if (checks.refusal)
                           return showRefusal(*checks.refusal);
                       setActivity(Activity::None);
                       for (Confirmation& question : checks.questions) {
                           if (!staleness.isEmpty())
                               question.warnings.append(staleness);
                       }
                       then(checks.questions);
                   });
}

void DraftPage::askAndCommit(std::vector<Confirmation> questions)
{
    if (questions.empty()) {
        setActivity(Activity::Writing);
        return m_submission.commit();
    }
    const Confirmation first = questions.front();
    questions.erase(questions.begin());
    context().confirm(m_session.cluster(), first, this, [this, questions] { askAndCommit(questions); });
}

void DraftPage::finish()
{
    Context& window = context();
    cluster::Cluster& cluster = m_session.cluster();
    const std::vector<views::Step>& steps = m_submission.steps();
    const auto ofOwnKind =
        std::ranges::find(steps, m_session.draft().kind, [](const views::Step& step) { return step.entry.ref.kind; });
    const api::ObjectRef shown = (ofOwnKind != steps.end() ? *ofOwnKind : steps.back()).entry.ref;
    const Notice notice{Tone::Good, outcomeText(steps, cluster.name())};
    window.finishTask(this);
    if (views::findKind(shown.kind))
        window.open(cluster, shown);
    window.notify(notice);
    for (const views::Step& step : steps) {
        const auto editor = window.registry().editors.find(step.entry.ref.kind);
        if (editor != window.registry().editors.end() && editor->second.written)
            editor->second.written(window, cluster, step.live, step.outcome);
    }
}

void DraftPage::showRefusal(const views::Refusal& refusal)
{
    m_activity = Activity::None;
    m_refused = views::RefusedFields(m_session.analysis(), refusal.entry, refusal.error);
    showYaml();
    if (const std::vector<Problem> marked = m_refused.remainingIn(m_session.analysis()); !marked.empty())
        m_yaml->editor().goTo(marked.front().place);

    // What concerns a field is listed at its line.
    Error rest = refusal.error;
    rest.place = {};
    std::erase_if(rest.causes, [](const Problem& cause) { return !cause.place.field.isEmpty(); });
    m_failure->showError(rest);
    if (refusal.remedy == views::Refusal::Remedy::SaveAsCopy)
        m_failure->addButton(tr("Save as a Copy"), [this, entry = refusal.entry] { saveAsCopy(entry); });
    if (refusal.remedy == views::Refusal::Remedy::UpdateExisting) {
        const bool isOne = m_submission.steps().size() == 1;
        m_failure->addButton(isOne ? tr("Update the Existing One") : tr("Update All That Exist"),
                             [this] { submit(views::Submission::IfExists::Update); });
    }
    m_failure->addCloseButton();
}

void DraftPage::showFailure(const Error& error)
{
    m_failure->showError(error);
    m_failure->addCloseButton();
}

void DraftPage::saveAsCopy(std::size_t entry)
{
    const Value copy =
        views::copyOf(m_session.analysis().entries.at(entry).document.value, *m_session.cluster().snapshot());
    m_session.replaceEntry(entry, copy);
    submit();
}

void DraftPage::showConflict(const views::Conflict& conflict)
{
    m_activity = Activity::None;
    m_conflict = conflict;
    setStage(Stage::Conflict, conflictPane(conflict));
}

void DraftPage::resolveConflict(const Value& merged)
{
    m_session.setBase(m_conflict.live);
    showYaml();
    m_session.replaceEntry(m_conflict.entry, merged);
}

} // namespace claimboard::ui
