// From Submit to the object's page.

#include "ui/drafts/draftpage.h"
#include "ui/drafts/reviewpanes.h"
#include "ui/editor/yamleditor.h"
#include "ui/editor/yamlpane.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmdialog.h"
#include "views/background/livejob.h"
#include "views/drafts/manifests.h"
#include "views/kinds/kindtable.h"

#include <algorithm>

namespace claimboard::ui {

namespace {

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

Checks checkSteps(const std::vector<views::Step>& steps, const std::map<Atom, KindEditor>& editors,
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

void DraftPage::submit()
{
    m_failure->hide();
    m_refused = {};
    setActivity(Activity::Checking);
    m_submission.review();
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
    // Leaving may wait for a dialog about a page underneath, and this one is deleted meanwhile.
    Context& window = context();
    const QPointer cluster(&m_session.cluster());
    const std::vector<views::Step> steps = m_submission.steps();
    const auto ofOwnKind =
        std::ranges::find(steps, m_session.draft().kind, [](const views::Step& step) { return step.entry.ref.kind; });
    const api::ObjectRef shown = (ofOwnKind != steps.end() ? *ofOwnKind : steps.back()).entry.ref;
    const Notice notice{Tone::Good, outcomeText(steps, cluster->name())};
    window.finishTask(this);
    if (views::findKind(shown.kind))
        window.open(*cluster, shown);
    window.notify(notice);
    for (const views::Step& step : steps) {
        const auto editor = window.registry().editors.find(step.entry.ref.kind);
        if (cluster && editor != window.registry().editors.end() && editor->second.written)
            editor->second.written(window, *cluster, step.live, step.outcome);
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
    if (refusal.remedy == views::Refusal::Remedy::UpdateExisting)
        m_failure->addButton(tr("Update the Existing One"), [this, entry = refusal.entry] { updateExisting(entry); });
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

void DraftPage::updateExisting(std::size_t entry)
{
    const views::DraftEntry existing = m_session.analysis().entries.at(entry);
    m_failure->hide();
    setActivity(Activity::Checking);
    m_session.cluster().fetch(existing.ref, this, [this, existing](const Result<Value>& live) {
        if (!live)
            return showRefusal({live.error()});
        m_session.adopt(existing, *live);
        submit();
    });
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
