#include "ui/drafts/reviewpanes.h"

#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "ui/editor/diffview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "views/drafts/manifests.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace claimboard::ui {

namespace {

struct Review {
    Q_DECLARE_TR_FUNCTIONS(Review)
};

using StepAction = views::Step::Action;

Chip* actionChip(StepAction action)
{
    switch (action) {
    case StepAction::Create:
        return new Chip(Review::tr("Will be created"), Tone::Good);
    case StepAction::Update:
        return new Chip(Review::tr("Will be updated"), Tone::Accent);
    case StepAction::Replace:
        return new Chip(Review::tr("Will be replaced"), Tone::Danger);
    case StepAction::Keep:
        break;
    }
    return new Chip(Review::tr("Unchanged"));
}

void addDifference(Card& card, const QString& caption, const Value& before, const Value& after)
{
    if (before == after)
        return;
    card.add((new Label(caption, Type::Caption))->muted()->wrapped());
    card.add(new DiffView(caption, before.isNull() ? std::string() : toYaml(views::orderedLike(before, after)),
                          toYaml(after)));
}

Card* stepCard(const views::Step& step)
{
    auto* card = new Card(views::describe(step.entry.ref));
    card->addControl(actionChip(step.action));
    if (step.action == StepAction::Replace)
        card->add(note(Review::tr("Its spec cannot change, so it will be deleted and created anew. The old one is kept "
                                  "on disk until the new one exists.")));
    for (const QString& warning : step.warnings) {
        auto* banner = new Banner(card);
        card->add(banner);
        banner->showMessage(Tone::Warning, warning);
    }
    if (step.entry.isConverted()) {
        addDifference(*card,
                      Review::tr("Converted to %1").arg(toQString(step.entry.document.value["apiVersion"].text())),
                      step.entry.asWritten, step.entry.converted());
    }
    if (step.action == StepAction::Update || step.action == StepAction::Replace) {
        const Value live = views::editablePart(step.live);
        addDifference(*card, Review::tr("Changes to the live object"), live, step.outcome);
        if (live == step.outcome)
            card->add(note(Review::tr("The server would leave it as it is.")));
    } else if (step.action == StepAction::Create && !step.entry.isConverted()) {
        addDifference(*card, Review::tr("The new object"), {}, step.wanted);
    }
    return card;
}

views::Cell sideCell(const std::optional<Value>& side)
{
    return side ? views::Cell::code(toQString(toYaml(*side)).trimmed()) : views::Cell::muted(Review::tr("Not set"));
}

} // namespace

QWidget* reviewPane(const std::vector<views::Step>& steps)
{
    QVBoxLayout* cards = column({}, space::m);
    for (const views::Step& step : steps)
        cards->addWidget(stepCard(step));
    cards->addStretch(1);
    return scrolling(cards);
}

QWidget* conflictPane(const views::Conflict& conflict)
{
    std::vector<views::CellRow> rows;
    for (const MergeConflict& field : conflict.fields) {
        rows.push_back({views::Cell::plain(toQString(field.path.toString())), sideCell(field.base),
                        sideCell(field.mine), sideCell(field.theirs)});
    }
    auto* table = new CardTable(Review::tr("Conflicts"), {Review::tr("Field"), Review::tr("Before"),
                                                          Review::tr("Yours"), Review::tr("In the cluster")});
    table->setWordWrap(true);
    table->setRows(std::move(rows));

    auto* card = new Card(views::describe(conflict.ref));
    card->addControl(new Chip(Review::tr("Conflict"), Tone::Warning));
    card->add(
        note(Review::tr("Someone else has changed %n field(s) that you changed too. Changes to other fields are kept "
                        "either way.",
                        nullptr, static_cast<int>(conflict.fields.size()))));
    card->add(table);
    addDifference(*card, Review::tr("From the cluster's side to yours"), conflict.preferringTheirs,
                  conflict.preferringMine);
    return scrolling(column({card, stretch}));
}

} // namespace claimboard::ui
