#pragma once

#include "views/drafts/analysis.h"

namespace claimboard::views {

/// The fields of one entry that a server has refused. Each stays marked, wherever it moves, until its value changes.
class RefusedFields
{
public:
    RefusedFields() = default;
    /// The error's fields are in the layout of the entry as it is written.
    RefusedFields(const Analysis& analysis, std::size_t entry, const Error& error);

    /// Those that a later analysis still has.
    std::vector<Problem> remainingIn(const Analysis& analysis) const;
    /// Those, and then our own findings about other fields.
    std::vector<Problem> withFindingsOf(const Analysis& analysis) const;

private:
    struct Refused {
        Problem problem;
        Value value;
    };

    std::size_t m_entry = 0;
    std::vector<Refused> m_fields;
};

} // namespace claimboard::views
