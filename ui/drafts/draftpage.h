#pragma once

#include "ui/drafts/draftview.h"
#include "ui/shell/actions.h"
#include "ui/shell/page.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/refusedfields.h"
#include "views/drafts/submission.h"

class QPushButton;

namespace claimboard::ui {

class Banner;
class DraftAdvice;
class Form;
class Label;
class YamlPane;
struct Confirmation;
struct KindEditor;

/// Takes a draft from its form, through its YAML and a review, to the cluster where it began.
class DraftPage : public Page
{
    Q_OBJECT

public:
    DraftPage(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view);

    Departure departure() override;

    static Actions::Shortcut proceedShortcut();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Stage { Form, Yaml, Review, Conflict };
    enum class Activity { None, Checking, Writing };

    const KindEditor& editorOf(api::GroupKind kind) const;

    void addSidePanel(QHBoxLayout& panes);
    bool showForm();
    void showYaml();
    /// Takes ownership of a `pane` that stands in the YAML's place.
    void setStage(Stage stage, QWidget* pane = nullptr);
    void setActivity(Activity activity);

    /// Returns whether the form marks an error at one of its fields.
    bool showProblems(bool isSaving = false);
    void save();

    void showPlace(Atom ns);
    void followNamespace();
    void addFooter();
    void refreshControls();
    QString hint() const;
    QString submitRefusal() const;
    void proceed();
    void goBack();

    void submit(views::Submission::IfExists ifExists = views::Submission::IfExists::Refuse);
    void showReview();
    /// Runs the kinds' guards. It shows a refusal, or else hands on what the user must be asked.
    void checkBeforeWriting(const std::function<void(const std::vector<Confirmation>&)>& then);
    void askAndCommit(std::vector<Confirmation> questions);
    void confirmReview();
    void finish();
    void showRefusal(const views::Refusal& refusal);
    void showFailure(const Error& error);
    void saveAsCopy(std::size_t entry);
    void showConflict(const views::Conflict& conflict);
    void resolveConflict(const Value& merged);

    views::DraftSession m_session;
    views::Submission m_submission;
    views::LatestJob m_checkJob;
    views::RefusedFields m_refused;
    views::Conflict m_conflict;
    Stage m_stage = Stage::Yaml;
    Activity m_activity = Activity::None;
    bool m_hasShownForm = false;

    Banner* m_failure;
    DraftAdvice* m_advice;
    YamlPane* m_yaml;
    QVBoxLayout* m_paneArea;
    QWidget* m_pane = nullptr;
    Form* m_form = nullptr;
    Banner* m_unplaced = nullptr;
    Label* m_hint = nullptr;
    QPushButton* m_switch = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_takeTheirs = nullptr;
    QPushButton* m_proceed = nullptr;
    /// Last, so that the widgets that refer to the session go before it does.
    std::unique_ptr<QWidget> m_content;
};

} // namespace claimboard::ui
