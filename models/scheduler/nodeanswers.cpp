#include "scheduler/nodeanswers.h"

#include <algorithm>
#include <numeric>

namespace claimboard::engine {

NodeAnswers::NodeAnswers(NodeNames names, std::span<const NodeAnswer> answers, std::span<const std::uint32_t> positions)
{
    constexpr std::uint32_t unmet = UINT32_MAX;
    Table table{std::move(names)};
    table.distinct.reserve(std::min(answers.size(), positions.size()));
    table.positions.resize(positions.size());
    std::vector<std::uint32_t> renumbered(answers.size(), unmet);
    for (std::size_t node = 0; node < positions.size(); ++node) {
        std::uint32_t& position = renumbered[positions[node]];
        if (position == unmet) {
            position = static_cast<std::uint32_t>(table.distinct.size());
            table.distinct.emplace_back(answers[positions[node]]).name = (*table.names)[node];
            table.counts.push_back(0);
        }
        table.positions[node] = position;
        ++table.counts[position];
    }
    m_table = std::make_shared<const Table>(std::move(table));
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
    NodeAnswer answer = m_table->distinct[m_table->positions[node]];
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
        found += m_table->distinct[m_table->positions[node]].verdict == verdict ? 1 : 0;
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
