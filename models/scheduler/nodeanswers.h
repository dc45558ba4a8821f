#pragma once

#include "scheduler/nodeanswer.h"
#include "scheduler/sorts.h"

#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace claimboard::engine {

/// In order.
using NodeNames = std::shared_ptr<const std::vector<Atom>>;

/// The answers for many nodes, by name. Each different answer is held once, and copies share everything.
class NodeAnswers
{
public:
    class Iterator
    {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = NodeAnswer;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const NodeAnswers* answers, std::size_t node)
            : m_answers(answers)
            , m_node(node)
        {
        }
        NodeAnswer operator*() const { return (*m_answers)[m_node]; }
        Iterator& operator++()
        {
            ++m_node;
            return *this;
        }
        Iterator operator++(int) { return {m_answers, m_node++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const NodeAnswers* m_answers = nullptr;
        std::size_t m_node = 0;
    };

    NodeAnswers() = default;
    /// An answer for each sort, under the name of its first node.
    NodeAnswers(NodeNames names, std::vector<NodeAnswer> answers, SortsPtr sorts);
    /// For each name, `positions` says which of the answers it has.
    NodeAnswers(NodeNames names, std::span<const NodeAnswer> answers, std::span<const std::uint32_t> positions);
    /// Of any nodes, in any order.
    explicit NodeAnswers(std::vector<NodeAnswer> answers);

    std::size_t size() const { return positions().size(); }
    bool empty() const { return size() == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }
    NodeAnswer operator[](std::size_t node) const;
    std::optional<NodeAnswer> find(Atom name) const;

    /// Each answer once, under the name of the first node that has it, and in their order.
    std::span<const NodeAnswer> distinct() const
    {
        return m_table ? std::span(m_table->distinct) : std::span<const NodeAnswer>();
    }
    /// How many nodes have one of those.
    std::int64_t countLike(const NodeAnswer& ofDistinct) const
    {
        return m_table->sorts->all[&ofDistinct - m_table->distinct.data()].size;
    }
    /// For each node, its place in distinct().
    std::span<const std::uint32_t> positions() const
    {
        return m_table ? std::span(m_table->sorts->ofRow) : std::span<const std::uint32_t>();
    }
    Atom nameOf(std::size_t node) const { return (*m_table->names)[node]; }

    std::int64_t count(Verdict verdict) const;
    /// The first so many of the nodes with that verdict.
    std::vector<Atom> namesWith(Verdict verdict, std::size_t most = SIZE_MAX) const;
    NodeAnswers only(const std::vector<Atom>& names) const;

private:
    struct Table {
        NodeNames names;
        std::vector<NodeAnswer> distinct;
        SortsPtr sorts;
    };

    std::shared_ptr<const Table> m_table;
};

/// Where no node takes a pod by the rules, why the real scheduler may place it all the same.
std::optional<Reason> doubtOfRefusal(const NodeAnswers& answers);

} // namespace claimboard::engine
