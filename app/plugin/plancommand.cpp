#include "diagnosis/startdoubts.h"
#include "manifest/json/json.h"
#include "plugin/commands.h"
#include "plugin/planoutput.h"
#include "plugin/question.h"
#include "plugin/reportoutput.h"
#include "simulation/planners/nodeselection.h"

#include <algorithm>

namespace claimboard::app {

namespace {

class PlanCommand
{
    Q_DECLARE_TR_FUNCTIONS(PlanCommand)
};

std::vector<Atom> atomsOf(const QStringList& texts)
{
    std::vector<Atom> atoms;
    for (const QString& text : texts)
        atoms.emplace_back(text.toStdString());
    return atoms;
}

Result<> refuseFlags(const CommandLine& line, std::initializer_list<Flag> flags)
{
    for (const Flag flag : flags) {
        if (line.has(flag))
            return Error::badInput(
                PlanCommand::tr("plan %1 does not take %2.").arg(line.operands().first(), infoOf(flag).spelling()));
    }
    return {};
}

template <typename Plan>
Result<ExitStatus> printPlan(const Result<Plan>& plan, const Invocation& invocation)
{
    if (!plan)
        return plan.error();
    if (!invocation.printsJson())
        printPlanAsText(*plan, invocation.terminal());
    else if (const Result<> written = Terminal::write(toJson(planAsJson(*plan), JsonLayout::Indented) + '\n'); !written)
        return written.error();
    return exitStatusOf(engine::outlookOf(*plan));
}

Result<ExitStatus> runPlanNodes(Invocation& invocation, const QStringList& operands)
{
    if (const Result<> used = refuseFlags(invocation.line(), {Flag::Selector, Flag::DriverVersion}); !used)
        return used.error();
    if (!operands.isEmpty())
        return Error::badInput(PlanCommand::tr("plan nodes does not take the argument %1.").arg(operands.first()));
    const Result<Question> question = readQuestion(invocation);
    if (!question)
        return question.error();
    std::vector<engine::Change> changes;
    if (const Result<> added = addSubmissions(changes, *question, invocation); !added)
        return added.error();
    return printPlan(engine::planNodes(question->snapshot, changes, atomsOf(invocation.line().values(Flag::Like)),
                                       engine::withStartDoubts({question->options})),
                     invocation);
}

Result<ExitStatus> runPlanDrain(Invocation& invocation, const QStringList& operands)
{
    const CommandLine& line = invocation.line();
    if (const Result<> used = refuseFlags(line, {Flag::File, Flag::Replicas, Flag::Like}); !used)
        return used.error();
    const engine::NodeSelection selection{atomsOf(operands), line.values(Flag::Selector).join(u','),
                                          line.value(Flag::DriverVersion)};
    if (selection.isEmpty())
        return Error::badInput(PlanCommand::tr("Name the nodes, or choose them with -l or --driver-version."));
    const Result<Question> question = readQuestion(invocation);
    if (!question)
        return question.error();
    const Result<std::vector<Atom>> nodes = engine::selectNodes(question->snapshot, selection);
    if (!nodes)
        return nodes.error();
    return printPlan(engine::planDrain(question->snapshot, *nodes, engine::withStartDoubts({question->options})),
                     invocation);
}

Result<ExitStatus> runPlanRoom(Invocation& invocation, const QStringList& operands)
{
    if (const Result<> used = refuseFlags(invocation.line(), {Flag::Selector, Flag::DriverVersion, Flag::Like}); !used)
        return used.error();
    if (operands.isEmpty() != invocation.line().has(Flag::File))
        return Error::badInput(PlanCommand::tr("Give either what waits, as KIND/NAME, or manifests with -f."));
    const Result<Question> question = readQuestion(invocation);
    if (!question)
        return question.error();
    Result<std::vector<engine::Change>> changes = std::vector<engine::Change>();
    if (!operands.isEmpty()) {
        const Result<api::ObjectRef> subject = invocation.resolve(operands.join(u'/'), *question->snapshot);
        changes = subject ? engine::retriesOf(*question->snapshot, *subject) : subject.error();
    }
    if (!changes)
        return changes.error();
    if (const Result<> added = addSubmissions(*changes, *question, invocation); !added)
        return added.error();
    return printPlan(engine::planRoom(question->snapshot, *changes, engine::withStartDoubts({question->options})),
                     invocation);
}

} // namespace

Result<ExitStatus> runPlan(Invocation& invocation)
{
    const QStringList operands = invocation.line().operands();
    const QString what = operands.value(0);
    if (what == u"nodes")
        return runPlanNodes(invocation, operands.mid(1));
    if (what == u"drain")
        return runPlanDrain(invocation, operands.mid(1));
    if (what == u"room")
        return runPlanRoom(invocation, operands.mid(1));
    return Error::badInput(PlanCommand::tr("Say what to plan: nodes, drain or room."));
}

} // namespace claimboard::app
