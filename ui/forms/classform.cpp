#include "ui/forms/classform.h"

#include "ui/forms/sections.h"
#include "ui/forms/selectorlist.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "views/drafts/draftsession.h"
#include "views/forms/matchingdevices.h"

#include <QLineEdit>

namespace claimboard::ui {

ClassForm::ClassForm(views::DraftSession& session, const Value& manifest)
    : ManifestForm(session, manifest)
{
    const FieldPath path = FieldPath::parse("spec.extendedResourceName");
    QLineEdit* resource = textInput(path, [this, path](const QString& text) { draft().setText(path, text); });
    const QString refusal = resource->text().isEmpty() ? refusalOf(api::Feature::ExtendedResource) : QString();
    resource->setPlaceholderText(refusal.isEmpty() ? tr("Optional, such as example.com/gpu") : refusal);
    setRefusal(resource, refusal);
    build(field(tr("Extended resource"), path, resource));
}

void ClassForm::fillBody(QVBoxLayout& body)
{
    const FieldPath selectorsPath = FieldPath::parse("spec.selectors");
    const FieldPath configs = FieldPath::parse("spec.config");
    auto* selectors = new SelectorList(*this, selectorsPath, {});
    auto* card = new Card;
    card->add(selectors);
    if (draft().at(selectorsPath).items().empty())
        card->add(note(tr("Without a condition, the class has every device of every driver.")));
    card->add(row({selectors->makeAddLink(), selectors->makeCelLink(), stretch}, space::m));
    addSection(body, tr("Devices"), {card});

    addSection(body, tr("Driver config"), forEachItem(*this, configs, [this](const FieldPath& config) {
                   return configCard(*this, config, nullptr);
               }));
    addMetadata(*this, body, FieldPath::parse("metadata"), tr("Labels"), tr("Annotations"));
    body.addLayout(row(
        {link(tr("+ Driver config"), [this, configs] { return addConfig(*this, configs, catalog().everything()); }),
         menuLink(tr("+ Metadata…"), {{tr("Label"), entryAdder(*this, FieldPath::parse("metadata.labels"))},
                                      {tr("Annotation"), entryAdder(*this, FieldPath::parse("metadata.annotations"))}}),
         stretch},
        space::m));
}

QWidget* ClassForm::matchingDevices(views::DraftSession& session)
{
    auto* card = new Card(tr("Matching Devices"));
    auto* table = new CardTable(card->title());
    Label* remark = note();
    table->setMaximumRows(50);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    card->add(table);
    card->add(remark);

    const auto show = [card, table, remark](views::CardContent content) {
        card->setSubtitle(content.subtitle);
        remark->setText(content.note);
        table->setHidden(content.rows.empty());
        table->setTitles(content.columns);
        table->setRows(std::move(content.rows));
    };
    const auto refresh = [&session, show, job = new views::LatestJob(card)] {
        job->refresh([snapshot = session.target().snapshot, objects = session.analysis().objects](
                         const std::stop_token&) { return views::matchingDevices(*snapshot, objects); },
                     show);
    };
    connect(&session, &views::DraftSession::analysed, card, refresh);
    refresh();
    return card;
}

} // namespace claimboard::ui
