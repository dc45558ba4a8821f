#include "ui/taints/taintruleform.h"

#include "cluster/cluster.h"
#include "ui/forms/choicebox.h"
#include "ui/widgets/card.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace claimboard::ui {

TaintRuleForm::TaintRuleForm(views::DraftSession& session, const Value& manifest)
    : m_session(session)
    , m_draft(manifest)
{
    Field* name = addText(Part::Name, tr("Name"));
    name->setEnabled(!session.baseOf(views::refOf(manifest)));

    auto* devices = new Card(tr("Devices"));
    devices->add(row({{addChoice(Part::Driver, tr("Driver"), tr("Any")), 1},
                      {addChoice(Part::Pool, tr("Pool"), tr("Any")), 1},
                      {addChoice(Part::Device, tr("Device"), tr("Any")), 1}},
                     space::m));
    devices->add(note(m_draft.hasOtherSelectors()
                          ? tr("The rule also selects by class or CEL. That stays as it is in the YAML.")
                          : tr("A device must match every field that is filled in. Devices have the same names in "
                               "many pools.")));

    auto* taint = new Card(tr("Taint"));
    taint->add(row({{addChoice(Part::Key, tr("Key")), 1},
                    {addText(Part::TaintValue, tr("Value"), tr("None")), 1},
                    {addChoice(Part::Effect, tr("Effect")), 1}},
                   space::m));
    taint->add(note(tr("NoSchedule keeps new claims off the devices. NoExecute also evicts the pods that hold them.")));

    setLayout(column({name, devices, taint, stretch}, space::l));
    connect(&session, &views::DraftSession::catalogChanged, this, &TaintRuleForm::offerChoices);
    offerChoices();
}

Field* TaintRuleForm::addText(Part part, const QString& caption, const QString& placeholder)
{
    auto* input = new QLineEdit(m_draft.text(part));
    input->setPlaceholderText(placeholder);
    connect(input, &QLineEdit::textChanged, this, [this, part](const QString& text) { edit(part, text); });
    return addField(part, caption, input);
}

Field* TaintRuleForm::addChoice(Part part, const QString& caption, const QString& placeholder)
{
    auto* input = new ChoiceBox(part == Part::Effect ? ChoiceBox::Entry::Pick : ChoiceBox::Entry::PickOrType);
    input->setPrompt(placeholder);
    input->setValue(m_draft.text(part));
    connect(input, &ChoiceBox::chosen, this, [this, part, input] { edit(part, input->value()); });
    m_boxes[part] = input;
    return addField(part, caption, input);
}

Field* TaintRuleForm::addField(Part part, const QString& caption, QWidget* input)
{
    auto* field = new Field(caption, input);
    m_marks.add(views::TaintRuleDraft::pathOf(part), field);
    return field;
}

void TaintRuleForm::edit(Part part, const QString& text)
{
    m_draft.setText(part, text);
    offerChoices();
    emit edited();
}

void TaintRuleForm::offerChoices()
{
    for (const auto& [part, box] : m_boxes)
        box->setChoices(choicesOf(m_draft.choices(part, *m_session.cluster().snapshot())));
}

std::vector<Problem> TaintRuleForm::showProblems(const std::vector<Problem>& problems, bool isSaving)
{
    m_mayLackName = m_mayLackName && !isSaving && m_draft.text(Part::Name).isEmpty();
    std::vector<Problem> shown = problems;
    if (m_mayLackName)
        std::erase_if(shown, [](const Problem& problem) { return problem.place.field == u"metadata.name"; });
    const ProblemMarks::Outcome outcome = m_marks.show(shown);
    if (isSaving && outcome.firstRefused)
        outcome.firstRefused->setFocus();
    return outcome.unplaced;
}

} // namespace claimboard::ui
