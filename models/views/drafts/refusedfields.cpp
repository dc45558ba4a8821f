#include "views/drafts/refusedfields.h"

#include <algorithm>

namespace claimboard::views {

namespace {

Value valueOfField(const DraftEntry& entry, const Place& place)
{
    const Value* found = FieldPath::parse(place.field.toStdString()).find(entry.asWritten);
    return found ? *found : Value();
}

} // namespace

RefusedFields::RefusedFields(const Analysis& analysis, std::size_t entry, const Error& error)
    : m_entry(entry)
{
    std::vector<Problem> problems = error.causes;
    problems.push_back({error.place, error.message});
    for (const Problem& problem : problems) {
        if (entry < analysis.entries.size() && !problem.place.field.isEmpty())
            m_fields.push_back({problem, valueOfField(analysis.entries[entry], problem.place)});
    }
}

std::vector<Problem> RefusedFields::remainingIn(const Analysis& analysis) const
{
    std::vector<Problem> problems;
    if (m_entry >= analysis.entries.size())
        return problems;
    const DraftEntry& entry = analysis.entries[m_entry];
    for (const auto& [problem, value] : m_fields) {
        if (valueOfField(entry, problem.place) == value)
            problems.push_back({entry.document.locate(problem.place.field.toStdString()), problem.message});
    }
    return problems;
}

std::vector<Problem> RefusedFields::withFindingsOf(const Analysis& analysis) const
{
    const std::vector<Problem> refused = remainingIn(analysis);
    std::vector<Problem> problems = refused;
    std::ranges::copy_if(analysis.problems, std::back_inserter(problems), [&](const Problem& own) {
        return std::ranges::none_of(refused, [&](const Problem& theirs) {
            return theirs.place.line == own.place.line && theirs.place.field == own.place.field;
        });
    });
    return problems;
}

} // namespace claimboard::views
