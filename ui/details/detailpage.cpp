#include "ui/details/detailpage.h"

#include "base/text.h"
#include "ui/details/objectcommands.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/pageheader.h"
#include "views/clusters/clusterhealth.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/kindcoverage.h"
#include "views/kinds/kindtable.h"

namespace claimboard::ui {

DetailPage::DetailPage(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)
    : Page(context, toQString(ref.name))
    , m_subject(cluster, ref)
    , m_commandRow(row())
    , m_absence(new EmptyState)
{
    addTrail();
    header()->addControl(m_commandRow);
    m_content = column({{m_absence, 1}});
    addScrolling(m_content);
    addCommandShortcuts(context, this, [this](QStringView id) { runCommand(this->context(), commands(), id); });

    // Before any card connects, so that the cards are gone by the time that the object is.
    connect(&m_subject, &views::Subject::changed, this, &DetailPage::refresh);
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, &DetailPage::refreshCommands);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &DetailPage::refreshCommands);
    refresh();
}

void DetailPage::addTrail()
{
    const api::ObjectRef& ref = m_subject.ref();
    const auto addLink = [this](const QString& text, const views::Route& route) {
        header()->addCrumb(button(text, ButtonLook::Link, this, [this, route] { context().go(route); }));
    };
    addLink(views::findKind(ref.kind)->plural(), views::Route::list(ref.kind));
    if (!ref.ns.isEmpty())
        addLink(toQString(ref.ns), views::Route::object({api::kind::Namespace, {}, ref.ns.string()}));
}

void DetailPage::refresh()
{
    const api::ObjectPtr& object = m_subject.object();
    const views::KindInfo& kind = *views::findKind(m_subject.ref().kind);
    const views::Cell state = object && kind.state ? kind.state(*object) : views::Cell();
    header()->setChip(state.text, state.tone);
    refreshCommands();

    m_absence->setHidden(object != nullptr);
    if (!object) {
        m_cards.reset();
        explainAbsence();
    } else if (!m_cards) {
        m_hasExisted = true;
        addCards();
    }
}

std::vector<ObjectCommand> DetailPage::commands() const
{
    if (!m_subject.object())
        return {};
    return commandsFor(context(), m_subject.cluster(), m_subject.object());
}

void DetailPage::refreshCommands()
{
    const std::vector<ObjectCommand> offered = commands();
    QStringList texts;
    for (const ObjectCommand& command : offered)
        texts.append(command.text);

    if (std::exchange(m_commandTexts, texts) != texts) {
        clearLayout(m_commandRow);
        for (const QString& text : texts) {
            m_commandRow->addWidget(button(text, ButtonLook::Plain, this, [this, text] {
                for (const ObjectCommand& command : commands()) {
                    if (command.text == text)
                        return command.run();
                }
            }));
        }
    }
    for (int i = 0; i < m_commandRow->count(); ++i)
        setRefusal(m_commandRow->itemAt(i)->widget(), offered[i].refusal);
}

void DetailPage::addCards()
{
    std::vector<DetailCard> cards = context().registry().cards;
    std::erase_if(cards,
                  [this](const DetailCard& card) { return !card.kind.isEmpty() && card.kind != m_subject.ref().kind; });
    std::ranges::stable_sort(cards, {}, &DetailCard::order);

    QVBoxLayout* rows = column({}, space::l);
    m_cards.reset(widgetOf(rows));
    m_content->addWidget(m_cards.get(), 1);
    QHBoxLayout* halfFilled = nullptr;
    for (const DetailCard& card : cards) {
        const bool isHalf = card.width == DetailCard::Width::Half;
        QHBoxLayout* target = isHalf ? halfFilled : nullptr;
        halfFilled = nullptr;
        if (!target) {
            target = row({}, space::l);
            rows->addLayout(target);
            halfFilled = isHalf ? target : nullptr;
        }
        target->addWidget(card.create(context(), m_subject, m_cards.get()), 1);
    }
    rows->addStretch(1);
}

void DetailPage::explainAbsence()
{
    const api::ObjectRef& ref = m_subject.ref();
    const std::optional<Error>& error = m_subject.fetchError();
    const QString name = toQString(ref.key().toString());
    const QString clusterName = m_subject.cluster().name();

    if (error && error->category != Error::Category::NotFound && !views::isAwaiting(m_subject.cluster(), ref.kind)) {
        m_absence->setMessage(error->category == Error::Category::Forbidden ? "lock" : "unplug",
                              tr("%1 could not be read from %2.").arg(name, clusterName), error->toString());
    } else if (m_hasExisted) {
        m_absence->setMessage("inbox", tr("%1 has been deleted from %2.").arg(name, clusterName));
    } else if (error && !views::isAwaiting(m_subject.cluster(), ref.kind)) {
        m_absence->setMessage("search", tr("%1 has no %2 named %3.").arg(clusterName, views::kindName(ref.kind), name));
    } else {
        m_absence->setMessage(nullptr, {}, tr("Loading…"));
    }
}

void registerDetailPage(Registry& registry)
{
    registry.objectPage = [](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
        return new DetailPage(context, cluster, ref);
    };
}

} // namespace claimboard::ui
