#include "cel/values/semver.h"

#include "base/text.h"
#include "cel/values/characters.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

bool isAllDigits(std::string_view text)
{
    return std::ranges::all_of(text, isDigit);
}

std::optional<std::uint64_t> parseVersionNumber(std::string_view text)
{
    return text.size() > 1 && text.front() == '0' ? std::nullopt : parseInteger<std::uint64_t>(text);
}

bool isBuildPart(std::string_view part)
{
    return !part.empty() && std::ranges::all_of(part, [](char c) { return isLetter(c) || isDigit(c) || c == '-'; });
}

bool isPrereleasePart(std::string_view part)
{
    return isBuildPart(part) && (!isAllDigits(part) || parseVersionNumber(part));
}

std::strong_ordering comparePrereleaseParts(std::string_view left, std::string_view right)
{
    if (isAllDigits(left) != isAllDigits(right))
        return isAllDigits(right) <=> isAllDigits(left);
    if (isAllDigits(left) && left.size() != right.size())
        return left.size() <=> right.size();
    return left <=> right;
}

} // namespace

std::optional<SemVer> SemVer::parse(std::string_view text)
{
    std::string_view metadata;
    if (const std::size_t plus = text.find('+'); plus != std::string_view::npos) {
        metadata = text.substr(plus + 1);
        if (!std::ranges::all_of(splitText(metadata, "."), isBuildPart))
            return std::nullopt;
        text = text.substr(0, plus);
    }
    std::string_view label;
    if (const std::size_t dash = text.find('-'); dash != std::string_view::npos) {
        label = text.substr(dash + 1);
        if (!std::ranges::all_of(splitText(label, "."), isPrereleasePart))
            return std::nullopt;
        text = text.substr(0, dash);
    }
    const std::size_t firstDot = text.find('.');
    const std::size_t lastDot = text.rfind('.');
    if (firstDot == lastDot)
        return std::nullopt;
    const auto first = parseVersionNumber(text.substr(0, firstDot));
    const auto second = parseVersionNumber(text.substr(firstDot + 1, lastDot - firstDot - 1));
    const auto third = parseVersionNumber(text.substr(lastDot + 1));
    if (!first || !second || !third)
        return std::nullopt;
    return SemVer{*first, *second, *third, std::string(label), std::string(metadata)};
}

std::optional<SemVer> SemVer::parseLoosely(std::string_view text)
{
    std::vector<std::string_view> parts = splitText(text.substr(text.starts_with('v') ? 1 : 0), ".", 3);
    for (std::string_view& part : parts) {
        while (part.size() > 1 && part[0] == '0' && isDigit(part[1]))
            part.remove_prefix(1);
    }
    if (parts.size() < 3 && !isAllDigits(parts.back()))
        return std::nullopt;
    parts.resize(3, "0");
    return parse(join(parts, "."));
}

std::string SemVer::toString() const
{
    return concat(std::to_string(major), ".", std::to_string(minor), ".", std::to_string(patch),
                  prerelease.empty() ? "" : "-", prerelease, build.empty() ? "" : "+", build);
}

std::strong_ordering SemVer::operator<=>(const SemVer& other) const
{
    if (major != other.major)
        return major <=> other.major;
    if (minor != other.minor)
        return minor <=> other.minor;
    if (patch != other.patch)
        return patch <=> other.patch;
    if (prerelease.empty() || other.prerelease.empty())
        return prerelease.empty() <=> other.prerelease.empty();
    const std::vector<std::string_view> ours = splitText(prerelease, ".");
    const std::vector<std::string_view> theirs = splitText(other.prerelease, ".");
    return std::lexicographical_compare_three_way(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                                                  comparePrereleaseParts);
}

} // namespace claimboard::cel
