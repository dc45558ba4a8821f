#include "cel/library/library.h"

#include "cel/values/characters.h"

namespace claimboard::cel {

namespace {

Kind kindInSignature(std::string_view word)
{
    static const std::map<std::string_view, Kind> shortNames{
        {"duration", Kind::Duration}, {"timestamp", Kind::Timestamp},
        {"optional", Kind::Optional}, {"quantity", Kind::Quantity},
        {"semver", Kind::Version},    {"ip", Kind::Address},
        {"cidr", Kind::Network},      {"url", Kind::Url},
        {"format", Kind::Format}};
    const auto found = shortNames.find(word);
    return found != shortNames.end() ? found->second : kindNamed(word).value();
}

std::vector<Type> takeTypes(std::string_view& text);

Type takeType(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find_first_of("<>,)"));
    text.remove_prefix(word.size());
    if (word == "A" || word == "B")
        return {Kind::Variable, {}, word.front() - 'A'};
    return {kindInSignature(word), text.starts_with('<') ? takeTypes(text) : std::vector<Type>()};
}

/// Consumes a list of types and the brackets around it.
std::vector<Type> takeTypes(std::string_view& text)
{
    std::vector<Type> types;
    for (text.remove_prefix(1); isLetter(text.front()); text.remove_prefix(text.starts_with(',') ? 1 : 0))
        types.push_back(takeType(text));
    text.remove_prefix(1);
    return types;
}

} // namespace

bool Availability::includes(const Environment& environment) const
{
    if (needsListAttributes)
        return environment.hasListAttributes;
    return environment.isStoredExpression || environment.minorVersion >= since;
}

std::vector<const Overload*> Library::find(std::string_view name, const Environment& environment) const
{
    std::vector<const Overload*> overloads;
    if (const auto found = m_functions.find(name); found != m_functions.end()) {
        for (const Overload& overload : found->second) {
            if (overload.availability.includes(environment))
                overloads.push_back(&overload);
        }
    }
    return overloads;
}

void Library::add(std::string_view signature, Overload::Function function, Cost cost, Availability availability)
{
    const bool isMethod = signature.starts_with('.');
    signature.remove_prefix(isMethod ? 1 : 0);
    const std::string name(signature.substr(0, signature.find('(')));
    signature.remove_prefix(name.size());
    std::vector<Type> parameters = takeTypes(signature);
    signature.remove_prefix(1);
    m_functions[name].push_back({isMethod, std::move(parameters), takeType(signature), function, cost, availability});
}

} // namespace claimboard::cel
