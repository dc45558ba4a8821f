#include "scheduler/nodeanswers.h"

#include <algorithm>
#include <numeric>

namespace claimboard::engine {

NodeAnswers::NodeAnswers(NodeNames names, std::vector<NodeAnswer> answers, SortsPtr sorts)
    : m_table(std::make_shared<const Table>(Table{std::move(names), std::move(answers), std::move(sorts)}))
{
}

NodeAnswers::NodeAnswers(NodeNames names, std::span<const NodeAnswer> answers, std::span<const std::uint32_t> positions)
{
    auto sorts = std::make_shared<const Sorts>(Column(positions.begin(), positions.end()));
    std::vector<NodeAnswer> distinct;
    distinct.reserve(sorts->all.size());
    for (const Sorts::Sort& sort : sorts->all)
        distinct.emplace_back(answers[positions[sort.first]]).name = (*names)[sort.first];
    *this = NodeAnswers(std::move(names), std::move(distinct), std::move(sorts));
}

NodeAnswers::NodeAnswers(std::vector<NodeAnswer> answers)
{
    std::ranges::sort(answers, {}, &NodeAnswer::name);
    std::vector<Atom> names;
    std::ranges::transform(answers, std::back_inserter(names), &NodeAnswer::name);
    std::vector<std::uint32_t> positions(answers.size());
    std::iota(positions.begin(), positions.end(), 0);
    *this = NodeAnswers(std::make_shared<const std::vector<Atom>>(std::move(names)), answers, positions);
}

NodeAnswer NodeAnswers::operator[](std::size_t node) const
{
    NodeAnswer answer = m_table->distinct[m_table->sorts->ofRow[node]];
    answer.name = nameOf(node);
    return answer;
}

std::optional<NodeAnswer> NodeAnswers::find(Atom name) const
{
    if (!m_table)
        return std::nullopt;
    const std::vector<Atom>& names = *m_table->names;
    const auto found = std::ranges::lower_bound(names, name);
    return found != names.end() && *found == name ? std::optional((*this)[found - names.begin()]) : std::nullopt;
}

std::int64_t NodeAnswers::count(Verdict verdict) const
{
    std::int64_t nodes = 0;
    for (const NodeAnswer& answer : distinct())
        nodes += answer.verdict == verdict ? countLike(answer) : 0;
    return nodes;
}

std::vector<Atom> NodeAnswers::namesWith(Verdict verdict, std::size_t most) const
{
    std::vector<Atom> names(std::min<std::size_t>(count(verdict), most));
    for (std::size_t node = 0, found = 0; found < names.size(); ++node) {
        names[found] = nameOf(node);
        found += m_table->distinct[m_table->sorts->ofRow[node]].verdict == verdict ? 1 : 0;
    }
    return names;
}

NodeAnswers NodeAnswers::only(const std::vector<Atom>& names) const
{
    std::vector<NodeAnswer> answers;
    for (const Atom name : names) {
        if (std::optional<NodeAnswer> answer = find(name))
            answers.push_back(*std::move(answer));
    }
    return NodeAnswers(std::move(answers));
}

std::optional<Reason> doubtOfRefusal(const NodeAnswers& answers)
{
    const bool mayAnyFit = std::ranges::any_of(answers.distinct(), &NodeAnswer::mayFit);
    std::optional<Reason> doubt;
    for (const NodeAnswer& answer : answers.distinct()) {
        if (answer.verdict == Verdict::Error && !answer.mayDeviate)
            return std::nullopt;
        const bool mayGiveWay = answer.verdict == Verdict::Error ? mayAnyFit : answer.verdict == Verdict::Unknown;
        if (!doubt && answer.mayDeviate && mayGiveWay)
            doubt = answer.outcome->deviation->reason;
    }
    return doubt;
}

} // namespace claimboard::engine
