#pragma once

#include "base/result.h"
#include "cel/device.h"
#include "cel/library/environment.h"
#include "cel/reads.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard::cel {

class Program;

/// The result of evaluating a selector on one device.
struct Outcome {
    enum class Kind { Miss, Match, Error };

    Kind kind = Kind::Miss;
    std::string error;          ///< In the scheduler's words: "no such key: index".
    std::string missingKey;     ///< The NAME of a "no such key" error.
    std::vector<Scalar> values; ///< What the expression of a derived attribute gives, which counts as a match.
};

/// A compiled device selector, or the expression of a derived attribute. Immutable, cheap to copy, and safe to evaluate
/// on several threads.
class Selector
{
public:
    /// Refuses what the API server refuses. The error's line and column count within `expression`.
    static Result<Selector> compile(std::string_view expression, const Environment& environment);

    Outcome evaluate(const DeviceView& device) const;
    const Reads& reads() const;

    /// The source of each operand of the outermost `&&`, or the whole expression. Each compiles alone.
    std::vector<std::string> clauses() const;

private:
    explicit Selector(std::shared_ptr<const Program> program);

    std::shared_ptr<const Program> m_program;
};

} // namespace claimboard::cel
