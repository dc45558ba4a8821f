#include "scheduler/sorts.h"

#include "scheduler/numbering.h"

namespace claimboard::engine {

Sorts::Sorts(const Column& values)
    : ofRow(values.size())
{
    Numbering numbering;
    for (std::uint32_t row = 0; row < values.size(); ++row) {
        const auto [sort, isNew] = numbering.add(values[row]);
        if (isNew)
            all.push_back({row});
        ++all[sort].size;
        ofRow[row] = sort;
    }
}

} // namespace claimboard::engine
