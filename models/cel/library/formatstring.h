#pragma once

#include "cel/values/datum.h"

namespace claimboard::cel {

/// The target of format(), taken apart.
class FormatString
{
public:
    struct Clause {
        std::string textBefore;
        char verb = 's';
        int precision = 6;

        bool takes(Kind kind) const;
    };

    explicit FormatString(std::string_view text);

    /// What is wrong with it, in the scheduler's words, or nothing.
    const std::string& fault() const { return m_fault; }
    const std::vector<Clause>& clauses() const { return m_clauses; }

    Datum apply(const std::vector<Datum>& arguments, Arena& arena) const;

private:
    void takeClause(std::string_view& text);

    std::vector<Clause> m_clauses;
    std::string m_tail;
    std::string m_fault;
};

} // namespace claimboard::cel
