#pragma once

#include "ui/forms/problemmarks.h"
#include "ui/shell/form.h"
#include "views/taints/taintruledraft.h"

#include <map>

namespace claimboard::views {
class DraftSession;
}

namespace claimboard::ui {

class ChoiceBox;

class TaintRuleForm : public Form
{
    Q_OBJECT

public:
    TaintRuleForm(views::DraftSession& session, const Value& manifest);

    Value manifest() const override { return m_draft.manifest(); }
    std::vector<Problem> showProblems(const std::vector<Problem>& problems, bool isSaving) override;

private:
    using Part = views::TaintRuleDraft::Field;

    Field* addText(Part part, const QString& caption, const QString& placeholder = {});
    Field* addChoice(Part part, const QString& caption, const QString& placeholder = {});
    Field* addField(Part part, const QString& caption, QWidget* input);
    void edit(Part part, const QString& text);
    void offerChoices();

    views::DraftSession& m_session;
    views::TaintRuleDraft m_draft;
    std::map<Part, ChoiceBox*> m_boxes;
    ProblemMarks m_marks;
    bool m_mayLackName = true; ///< Until the user has typed one, or saves.
};

} // namespace claimboard::ui
