#pragma once

#include "cel/selector.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// A compiled expression of any type. Selector is the face that the rest of the project sees.
class Program
{
public:
    enum class Yield { Anything, Bool };

    static Result<std::shared_ptr<const Program>> compile(std::string_view expression, const Environment& environment,
                                                          Yield yield);

    /// The result borrows from the program, the device and `arena`. Thread-safe.
    Datum evaluate(const DeviceView& device, Arena& arena) const;

    const Reads& reads() const { return m_reads; }
    const std::vector<std::string>& clauses() const { return m_clauses; }

private:
    Result<> build(std::string_view expression, const Environment& environment, Yield yield);

    Arena m_constants;
    NodePointer m_root;
    int m_slotCount = 0;
    Reads m_reads;
    std::vector<std::string> m_clauses;
};

} // namespace claimboard::cel
