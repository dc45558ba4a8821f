#include "ui/forms/claimform.h"

#include "base/text.h"
#include "ui/forms/requestcard.h"
#include "ui/forms/sections.h"
#include "ui/forms/startingpointbox.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"

namespace claimboard::ui {

ClaimForm::ClaimForm(views::DraftSession& session, const Value& manifest)
    : ManifestForm(session, manifest)
    , m_claim(draft())
{
    auto* startingPoints = new StartingPointBox(*this, m_claim);
    auto* startFrom = new Field(tr("Start from"), startingPoints);
    connect(startingPoints, &StartingPointBox::failed, startFrom, &Field::setError);
    build(startFrom);
}

bool ClaimForm::isTemplate()
{
    return api::kindOf(draft().tree()) == api::kind::ResourceClaimTemplate;
}

void ClaimForm::fillBody(QVBoxLayout& body)
{
    QWidgetList requests = forEachItem(*this, m_claim.requests(), [this](const FieldPath& request) {
        return new RequestCard(*this, m_claim, request);
    });
    QPushButton* addRequest = link(tr("+ Add Request"), [this] { return m_claim.addRequest(catalog()); });
    setLook(addRequest, ButtonLook::Plain);
    Label* line = problemLine();
    marks().add(m_claim.requests(), addRequest, line);
    addSection(body, tr("Devices"), requests << line << addRequest);

    addSection(body, tr("Constraints"), forEachItem(*this, m_claim.constraints(), [this](const FieldPath& each) {
                   return constraintRow(each);
               }));
    addSection(body, tr("Driver config"), forEachItem(*this, m_claim.config(), [this](const FieldPath& config) {
                   const FieldPath names = config.child("requests");
                   return configCard(*this, config, field(tr("For requests"), names, requestsInput(names)));
               }));
    addMetadata(*this, body, FieldPath::parse("metadata"), tr("Labels"), tr("Annotations"));
    if (isTemplate())
        addMetadata(*this, body, FieldPath::parse("spec.metadata"), tr("Labels of each claim"),
                    tr("Annotations of each claim"));
    body.addLayout(links());
}

QLayout* ClaimForm::links()
{
    std::vector<MenuEntry> metadata{{tr("Label"), entryAdder(*this, FieldPath::parse("metadata.labels"))},
                                    {tr("Annotation"), entryAdder(*this, FieldPath::parse("metadata.annotations"))}};
    if (isTemplate()) {
        metadata.push_back({tr("Label of each claim"), entryAdder(*this, FieldPath::parse("spec.metadata.labels"))});
        metadata.push_back(
            {tr("Annotation of each claim"), entryAdder(*this, FieldPath::parse("spec.metadata.annotations"))});
    }
    const auto addDriverConfig = [this] {
        return addConfig(*this, m_claim.config(), m_claim.firstDevicesOf({}, catalog()));
    };
    return row({link(tr("+ Constraint"), [this] { return m_claim.addConstraint(catalog()); }),
                link(tr("+ Driver config"), addDriverConfig), menuLink(tr("+ Metadata…"), metadata), stretch},
               space::m);
}

ChoiceBox* ClaimForm::requestsInput(const FieldPath& names)
{
    auto* box = new ChoiceBox(ChoiceBox::Entry::PickSeveral);
    box->setPrompt(tr("All requests"));
    // Renaming a request changes both.
    const auto follow = [this, box, names] {
        QStringList chosen;
        for (const Value& name : draft().at(names).items())
            chosen.append(toQString(name.text()));
        box->setChoices(choicesOf(m_claim.requestNames()));
        box->setValues(chosen);
    };
    follow();
    connect(this, &ManifestForm::choicesChanged, box, follow);
    connect(box, &ChoiceBox::chosen, this, [this, box, names] {
        const QStringList chosen = box->values();
        draft().remove(names);
        for (const QString& name : chosen)
            draft().append(names, name.toStdString());
        noteEdit(names);
    });
    return box;
}

QWidget* ClaimForm::constraintRow(const FieldPath& constraint)
{
    const FieldPath names = constraint.child("requests");
    const QString distinct = QStringLiteral("distinct");
    const auto relations = [this, distinct] {
        return Choices{{{}, tr("share the same")},
                       {distinct, tr("each have another"), {}, refusalOf(api::Feature::ConsumableCapacity)}};
    };
    ChoiceBox* relation =
        choiceInput(ChoiceBox::Entry::Pick, constraint, relations,
                    [this, constraint](const QString& value) { m_claim.setDistinct(constraint, !value.isEmpty()); });
    relation->setValue(m_claim.isDistinct(constraint) ? distinct : QString());

    const auto attributes = [this, names] {
        const views::ClassCatalog& devices = m_claim.firstDevicesOf(draft().at(names), catalog());
        Choices choices;
        for (const std::string& key : m_claim.sharedAttributes(draft().at(names), catalog()))
            choices.push_back({toQString(key), toQString(devices.labelOf(cel::Condition::Subject::Attribute, key))});
        return choices;
    };
    const FieldPath attributePath = m_claim.attributeOf(constraint);
    ChoiceBox* attribute =
        choiceInput(ChoiceBox::Entry::PickOrType, attributePath, attributes, [this, constraint](const QString& key) {
            draft().set(m_claim.attributeOf(constraint), key.toStdString());
        });
    attribute->setPrompt(tr("domain/attribute"));

    return inputRow(*this, constraint,
                    {{tr("Constrained requests"), names, requestsInput(names)},
                     {tr("Relation"), constraint, relation},
                     {tr("Constrained attribute"), attributePath, attribute}},
                    remover(tr("Remove constraint"), constraint));
}

} // namespace claimboard::ui
