#pragma once

#include "base/result.h"
#include "cel/device.h"
#include "cel/library/environment.h"
#include "cel/reads.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// Runs the stages of compilation and holds the result, which the copies of a Selector share.
class Program
{
public:
    static Result<std::shared_ptr<const Program>> compile(std::string_view expression, const Environment& environment);

    /// The result borrows from the program, the device and `arena`. Thread-safe.
    Datum evaluate(const DeviceView& device, Arena& arena) const;

    bool isDerivedAttribute() const { return m_isDerivedAttribute; }
    const Reads& reads() const { return m_reads; }
    const std::vector<std::string>& clauses() const { return m_clauses; }

private:
    Result<> build(std::string_view expression, const Environment& environment);

    Arena m_constants;
    NodePointer m_root;
    int m_slotCount = 0;
    bool m_isDerivedAttribute = false;
    Reads m_reads;
    std::vector<std::string> m_clauses;
};

} // namespace claimboard::cel
