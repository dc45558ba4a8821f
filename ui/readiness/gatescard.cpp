#include "ui/readiness/gatescard.h"

#include "base/text.h"
#include "ui/readiness/gatecommands.h"
#include "ui/shell/context.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterset.h"
#include "views/details/subject.h"

namespace claimboard::ui {

GatesCard::GatesCard(Context& context, views::Subject& subject, QWidget* parent)
    : Card(tr("Scheduling Gates"), parent)
    , m_context(context)
    , m_subject(subject)
    , m_table(new CardTable(tr("Scheduling Gates"), {tr("Gate"), tr("State"), tr("Pods held"), {}, {}}))
    , m_empty(note(tr("It has no gates. Add them under spec.schedulingGates in its YAML.")))
{
    add(m_table);
    add(m_empty);
    context.followLinks(m_table, subject.cluster());
    connect(m_table, &CardTable::cellActivated, this, &GatesCard::activate);
    connect(&subject, &views::Subject::changed, this, &GatesCard::refresh);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &GatesCard::refresh);
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, &GatesCard::refresh);
    refresh();
}

void GatesCard::refresh()
{
    using views::Cell;
    const auto* readiness = m_subject.as<api::GenericObject>();
    if (!readiness)
        return;
    const auto patching = [&](const QString& text, api::GroupKind kind) {
        Cell cell = Cell::action(text);
        cell.hint = m_context.clusters().refusal(m_subject.cluster(), "patch", kind, readiness->ns);
        cell.isEnabled = cell.hint.isEmpty();
        return cell;
    };
    m_gates = views::readinessGates(readiness->content);
    std::vector<views::CellRow> rows;
    for (const views::ReadinessGate& gate : m_gates) {
        const views::GatedPods pods = views::podsGatedBy(*m_subject.snapshot(), readiness->ns, {gate.name});
        QStringList names;
        for (const auto& pod : pods)
            names.append(toQString(pod->name));
        const QString none = m_subject.snapshot()->mayLack(api::kind::Pod) ? tr("None that you may see") : tr("None");
        rows.push_back({Cell::plain(gate.name),
                        gate.isReady ? Cell::chip(tr("Ready"), Tone::Good) : Cell::chip(tr("Not ready"), Tone::Warning),
                        pods.empty()       ? Cell::muted(none)
                        : pods.size() == 1 ? Cell::link(pods.front()->ref())
                                           : Cell::plain(views::shortList(names)),
                        patching(gate.isReady ? tr("Mark Not Ready") : tr("Mark Ready"), readiness->kind),
                        gate.isReady && !pods.empty() ? patching(tr("Lift…"), api::kind::Pod) : Cell()});
    }
    m_table->setHidden(rows.empty());
    m_empty->setHidden(!rows.empty());
    m_table->setRows(std::move(rows));
}

void GatesCard::activate(const QModelIndex& index)
{
    cluster::Cluster& cluster = m_subject.cluster();
    const views::ReadinessGate gate = m_gates.at(index.row());
    const Atom ns = m_subject.ref().ns;
    if (index.column() == Lift)
        offerToLift(m_context, cluster, ns, {gate.name});
    if (index.column() != Mark)
        return;
    cluster.write(views::markGate(*m_subject.as<api::GenericObject>(), gate.name, !gate.isReady), &m_context,
                  [&context = m_context, &cluster, ns, gate](const Result<cluster::Written>& answer) {
                      if (!answer)
                          context.notify(answer.error());
                      else if (!gate.isReady)
                          offerToLift(context, cluster, ns, {gate.name});
                  });
}

} // namespace claimboard::ui
