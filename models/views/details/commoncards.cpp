#include "base/text.h"
#include "views/cells/wording.h"
#include "views/details/cards.h"
#include "views/kinds/kindtable.h"

namespace claimboard::views::cards {

namespace {

Cell ownerCell(const api::Object& object, const api::Owner& owner)
{
    const QString text = CardContent::tr("%1 %2", "kind and name").arg(kindName(owner.kind), toQString(owner.name));
    const KindInfo* kind = findKind(owner.kind);
    return kind ? Cell::link({owner.kind, kind->isNamespaced() ? object.ns : Atom(), owner.name}, text)
                : Cell::plain(text);
}

} // namespace

CardContent metadata(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    CardContent card{CardContent::tr("Metadata")};
    card.addFact(CardContent::tr("Name"), Cell::plain(object.name));
    card.addFact(CardContent::tr("Namespace"), Cell::link({api::kind::Namespace, {}, object.ns.string()}));

    card.addFact(CardContent::tr("Creation Time"), Cell::plain(dateText(object.created)));
    card.addFact(CardContent::tr("Deletion Time"), Cell::plain(dateText(object.deleted)));

    std::vector<Cell> owners;
    for (const api::Owner& owner : object.owners)
        owners.push_back(ownerCell(object, owner));
    card.addFacts(CardContent::tr("Owner"), owners);
    // Finalizers are shown only while they block a deletion.
    if (object.deleted != 0)
        card.addFact(CardContent::tr("Finalizers"), Cell::code(toQString(join(object.finalizers, "\n"))));
    std::vector<Cell> labels;
    for (const api::Label& label : object.labels)
        labels.push_back(Cell::code(toQString(concat(label.key, "=", label.value))));
    if (labels.empty())
        labels.push_back(Cell::muted(CardContent::tr("None")));
    card.addFacts(CardContent::tr("Labels"), labels);
    card.addFact(CardContent::tr("UID"), Cell::code(toQString(object.uid.string())));
    return card;
}

CardContent summary(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    CardContent card;
    for (const Column& column : findKind(object.kind)->columns)
        card.addFact(columnTitle(column), column.cell(object));
    if (!card.rows.empty())
        card.title = CardContent::tr("Summary");
    return card;
}

CardContent annotations(const Value& manifest)
{
    CardContent card;
    for (const Value::Member& annotation : manifest["metadata"]["annotations"].members()) {
        if (annotation.key != "kubectl.kubernetes.io/last-applied-configuration")
            card.rows.push_back(
                {Cell::muted(toQString(annotation.key)), Cell::code(toQString(annotation.value.scalarText()))});
    }
    if (!card.rows.empty())
        card.title = CardContent::tr("Annotations");
    return card;
}

CardContent events(const std::optional<Result<std::vector<api::Event>>>& fetched)
{
    CardContent card{CardContent::tr("Events")};
    if (!fetched) {
        card.note = CardContent::tr("Loading…");
    } else if (!*fetched) {
        card.note = CardContent::tr("The events could not be read: %1").arg(fetched->error().toString());
    } else {
        card.columns = {CardContent::tr("Reason"), CardContent::tr("Last Seen"), CardContent::tr("Count"),
                        CardContent::tr("Message")};
        card.list(**fetched, [](const api::Event& event) -> CellRow {
            return {Cell::chip(toQString(event.reason), event.isWarning ? Tone::Warning : Tone::Neutral),
                    Cell::age(event.lastSeen), Cell::count(event.count), Cell::plain(event.message)};
        });
        if (card.rows.empty())
            card.note = CardContent::tr("No recent events.");
    }
    return card;
}

} // namespace claimboard::views::cards
