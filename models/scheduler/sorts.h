#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace claimboard::engine {

/// A number for each node, or each pool.
using Column = std::vector<std::uint64_t>;

/// Nodes or pools, grouped by a column. A cluster of thousands has few sorts that a rule can tell apart.
struct Sorts {
    struct Sort {
        std::uint32_t first = 0; ///< Its first row.
        std::uint32_t size = 0;
    };

    explicit Sorts(const Column& values);

    std::vector<Sort> all;            ///< In the order of their first rows.
    std::vector<std::uint32_t> ofRow; ///< Positions in `all`.
};

using SortsPtr = std::shared_ptr<const Sorts>;

} // namespace claimboard::engine
