#include "manifest/fieldpath.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace claimboard {

namespace {

FieldPath::Step bracketedStep(std::string_view text)
{
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    if (error == std::errc() && end == text.data() + text.size() && (text.size() == 1 || text[0] != '0'))
        return index;
    return std::string(text);
}

/// The bracket that closes a step. A key may itself contain brackets.
std::size_t closingBracket(std::string_view text)
{
    std::size_t at = text.find(']');
    while (at != std::string_view::npos && at + 1 < text.size() && text[at + 1] != '.' && text[at + 1] != '[')
        at = text.find(']', at + 1);
    return std::min(at, text.size());
}

const Value* childAt(const Value& parent, const FieldPath::Step& step)
{
    const auto* index = std::get_if<std::size_t>(&step);
    if (index && parent.isArray())
        return *index < parent.items().size() ? &parent.items()[*index] : nullptr;
    return parent.find(keyOf(step));
}

} // namespace

std::string keyOf(const FieldPath::Step& step)
{
    const auto* key = std::get_if<std::string>(&step);
    return key ? *key : std::to_string(std::get<std::size_t>(step));
}

FieldPath::FieldPath(std::vector<Step> steps)
    : m_steps(std::move(steps))
{
}

FieldPath FieldPath::parse(std::string_view text)
{
    FieldPath path;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text[0] == '[') {
            length = closingBracket(text) + 1;
            path.push(bracketedStep(text.substr(1, length - 2)));
        } else if (text[0] != '.') {
            length = text.find_first_of(".[");
            path.push(std::string(text.substr(0, length)));
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return path;
}

std::string FieldPath::toString() const
{
    std::string text;
    for (const Step& step : m_steps) {
        const std::string key = keyOf(step);
        if (std::holds_alternative<std::size_t>(step) || key.empty() || key.find_first_of(".[]") != std::string::npos)
            text.append("[").append(key).append("]");
        else
            text.append(text.empty() ? "" : ".").append(key);
    }
    return text;
}

FieldPath FieldPath::child(Step step) const
{
    FieldPath path = *this;
    path.push(std::move(step));
    return path;
}

FieldPath FieldPath::parent() const
{
    FieldPath path = *this;
    if (!path.isEmpty())
        path.pop();
    return path;
}

bool FieldPath::startsWith(const FieldPath& ancestor) const
{
    return std::ranges::mismatch(ancestor.m_steps, m_steps).in1 == ancestor.m_steps.end();
}

const Value* FieldPath::find(const Value& root) const
{
    const Value* current = &root;
    for (auto step = m_steps.begin(); current && step != m_steps.end(); ++step)
        current = childAt(*current, *step);
    return current;
}

Value* FieldPath::find(Value& root) const
{
    return const_cast<Value*>(find(std::as_const(root)));
}

bool FieldPath::set(Value& root, Value value) const
{
    const Value* existing = &root;
    for (const Step& step : m_steps) {
        const auto* index = std::get_if<std::size_t>(&step);
        if (index && !(existing && existing->isObject()) && *index > (existing ? existing->items().size() : 0))
            return false;
        existing = existing ? childAt(*existing, step) : nullptr;
    }

    Value* current = &root;
    for (const Step& step : m_steps) {
        const auto* index = std::get_if<std::size_t>(&step);
        if (!index || current->isObject()) {
            current = &current->edit(keyOf(step));
            continue;
        }
        Value::Array& items = current->editItems();
        current = *index < items.size() ? &items[*index] : &items.emplace_back();
    }
    *current = std::move(value);
    return true;
}

bool FieldPath::remove(Value& root) const
{
    if (isEmpty() || !find(root))
        return false;
    Value& holder = *parent().find(root);
    if (holder.isArray())
        holder.editItems().erase(holder.editItems().begin() + std::get<std::size_t>(m_steps.back()));
    else
        holder.take(keyOf(m_steps.back()));
    return true;
}

} // namespace claimboard
