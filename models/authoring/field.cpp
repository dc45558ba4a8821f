#include "authoring/field.h"

#include "base/text.h"
#include "manifest/fieldpath.h"

#include <algorithm>

namespace claimboard::api {

Field::Field(const Value& manifest, std::vector<Problem>& problems)
    : m_value(&manifest)
    , m_problems(&problems)
{
}

Field Field::child(const Value& value, std::string path) const
{
    Field field(value, *m_problems);
    field.m_path = std::move(path);
    field.m_isInsideWrongType = m_isInsideWrongType;
    return field;
}

Field Field::operator[](std::string_view name) const
{
    Field member = child(value()[name], m_path.empty() ? std::string(name) : concat(m_path, ".", name));
    member.m_isInsideWrongType = m_isInsideWrongType || (isSet() && !value().isObject());
    return member;
}

Field Field::at(std::string_view names) const
{
    const FieldPath path = FieldPath::parse(names);
    Field field = path.isEmpty() ? (*this)[names] : *this;
    for (const FieldPath::Step& step : path.steps()) {
        const auto* index = std::get_if<std::size_t>(&step);
        field = index ? field.child(field.value().at(*index), concat(field.m_path, "[", keyOf(step), "]"))
                      : field[keyOf(step)];
    }
    return field;
}

std::vector<Field> Field::items() const
{
    std::vector<Field> fields;
    for (const Value& item : value().items())
        fields.push_back(child(item, concat(m_path, "[", std::to_string(fields.size()), "]")));
    return fields;
}

std::vector<Field> Field::entries() const
{
    std::vector<Field> fields;
    for (const Value::Member& entry : value().members()) {
        fields.push_back(child(entry.value, FieldPath::parse(m_path).child(entry.key).toString()));
        fields.back().m_key = entry.key;
    }
    return fields;
}

void Field::refuse(const QString& message) const
{
    const QString path = toQString(m_path);
    const auto isErrorHere = [&](const Problem& problem) {
        return problem.place.field == path && problem.severity == Problem::Severity::Error;
    };
    if (!m_isInsideWrongType && std::ranges::none_of(*m_problems, isErrorHere))
        m_problems->push_back({{.field = path}, message});
}

void Field::warn(const QString& message) const
{
    m_problems->push_back({{.field = toQString(m_path)}, message, Problem::Severity::Warning});
}

bool Field::check(Rule rule, std::string_view text) const
{
    const QString problem = rule(text);
    if (!problem.isEmpty())
        refuse(problem);
    return problem.isEmpty();
}

void Field::checkUnlessEmpty(Rule rule) const
{
    if (!text().empty())
        check(rule);
}

void Field::checkNames(Rule rule, std::set<std::string_view>& taken) const
{
    for (const Field& item : items()) {
        const Field name = item["name"];
        const bool isNew = taken.insert(name.text()).second;
        if (name.check(rule) && !isNew)
            name.refuse(tr("The name %1 is used twice.").arg(toQString(name.text())));
    }
}

std::set<std::string_view> Field::checkNames(Rule rule) const
{
    std::set<std::string_view> names;
    checkNames(rule, names);
    return names;
}

void Field::checkAtMost(std::size_t count, int limit) const
{
    if (count > static_cast<std::size_t>(limit))
        refuse(tr("Must have at most %n item(s).", nullptr, limit));
}

std::vector<Field> alternativesOf(const Field& request)
{
    std::vector<Field> alternatives = request["firstAvailable"].items();
    if (request["exactly"].isSet())
        alternatives.push_back(request["exactly"]);
    else if (alternatives.empty())
        alternatives.push_back(request);
    return alternatives;
}

std::vector<Field> containersOf(const Field& podSpec)
{
    std::vector<Field> containers = podSpec["initContainers"].items();
    std::ranges::move(podSpec["containers"].items(), std::back_inserter(containers));
    return containers;
}

} // namespace claimboard::api
