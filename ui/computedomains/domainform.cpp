#include "ui/computedomains/domainform.h"

#include "api/resource/computedomain.h"
#include "base/text.h"
#include "ui/drafts/draftpreview.h"
#include "ui/forms/sections.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "views/drafts/draftsession.h"

#include <QLineEdit>

namespace claimboard::ui {

DomainForm::DomainForm(views::DraftSession& session, const Value& manifest)
    : ManifestForm(session, manifest)
{
    const FieldPath path = FieldPath::parse("spec.channel.resourceClaimTemplate.name");
    build(field(tr("Template to make"), path, textInput(path)));
}

void DomainForm::fillBody(QVBoxLayout& body)
{
    const FieldPath modePath = FieldPath::parse("spec.channel.allocationMode");
    ChoiceBox* mode = choiceInput(ChoiceBox::Entry::Pick, modePath, [] {
        return Choices{{QStringLiteral("Single"), tr("One for each pod")},
                       {QStringLiteral("All"), tr("All for each pod")}};
    });
    if (draft().at(modePath).isNull())
        mode->setValue(QStringLiteral("Single"));
    const FieldPath countPath = FieldPath::parse("spec.numNodes");
    QLineEdit* count =
        textInput(countPath, [this, countPath](const QString& text) { draft().setInteger(countPath, text); });

    auto* card = new Card;
    card->add(row({{field(tr("Channels"), modePath, mode), 1}, {field(tr("Expected nodes"), countPath, count), 1}},
                  space::m));
    card->add(
        note(tr("The domain is ready once that many nodes are. Leave it at 0 unless your driver asks for a number.")));
    addSection(body, tr("Domain"), {card});

    addMetadata(*this, body, FieldPath::parse("metadata"), tr("Labels"), tr("Annotations"));
    body.addLayout(row(
        {menuLink(tr("+ Metadata…"), {{tr("Label"), entryAdder(*this, FieldPath::parse("metadata.labels"))},
                                      {tr("Annotation"), entryAdder(*this, FieldPath::parse("metadata.annotations"))}}),
         stretch},
        space::m));
}

QWidget* DomainForm::usage(views::DraftSession& session)
{
    auto* card = new Card(tr("Joining It"));
    Label* example = (new Label({}, Type::Code))->selectable();
    card->add(note(tr("NVIDIA's driver makes the template. A pod that names it brings its node into the domain:")));
    card->add(example);

    const auto refresh = [&session, example] {
        std::string name = "…";
        for (const api::ObjectPtr& object : session.analysis().objects) {
            if (const auto domain = api::objectAs<api::ComputeDomain>(object); domain && !domain->templateNames.empty())
                name = domain->templateNames.front();
        }
        example->setText(toQString(concat("resourceClaims:\n  - name: channel\n    resourceClaimTemplateName: ", name,
                                          "\ncontainers:\n  - resources:\n      claims:\n        - name: channel")));
    };
    connect(&session, &views::DraftSession::analysed, card, refresh);
    refresh();
    return widgetOf(column({card, {new DraftPreview(session), 1}, stretch}, space::m));
}

} // namespace claimboard::ui
